import type { ShowCommand } from '@shared/commands'
import { isSameName } from '@shared/names'
import { MIN_SEATS, SEAT_PLACES, type SeatId } from '@shared/vocabulary'
import { NOT_NOW, refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { hasStage, isRoundRunning, isTieBreak, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { activeKindOf, segmentKindOf } from '../segments/kinds'

function isNameTaken(show: Show, name: string, except?: SeatId): boolean {
  return show.seats.some((seat) => seat.id !== except && isSameName(seat.name, name))
}

const refuseName = ({ teams }: Show): Ruling => refuse(teams ? 'team-name-taken' : 'name-taken')

/** For a correction that may change who leads. */
export function recountingLeaders(show: Show, ruling: Ruling): Ruling {
  if (typeof ruling !== 'function') return ruling

  return (step) => {
    ruling(step)
    segmentKindOf(show).seatsCorrected?.(step, show)
  }
}

export function correctSeat(show: Show, correction: ShowCommand & { type: 'correct-seat' }): Ruling {
  const seat = findSeat(show, correction.seatId)
  if (!seat) return refuse('no-such-choice')
  const {
    name = seat.name,
    total = seat.total,
    roundMoney = seat.roundMoney,
    helps = seat.helps,
    computer = seat.computer,
  } = correction
  const hasNewOptions = helps.join() !== seat.helps.join() || computer !== seat.computer
  if (name === seat.name && total === seat.total && roundMoney === seat.roundMoney && !hasNewOptions)
    return refuse('nothing-changed')
  if (name !== seat.name && isNameTaken(show, name, seat.id)) return refuseName(show)
  if (roundMoney !== seat.roundMoney && !isRoundRunning(show)) return refuse('no-round')

  return (step) => {
    if (name !== seat.name) step.emit({ type: 'seat-renamed', seatId: seat.id, name })
    if (hasNewOptions) step.emit({ type: 'seat-options-set', seatId: seat.id, options: { helps, computer } })
    step.pay(seat.id, 'total', total - seat.total, 'correction')
    step.pay(seat.id, 'roundMoney', roundMoney - seat.roundMoney, 'correction')
  }
}

export function addSeat(show: Show, name: string): Ruling {
  if (hasStage(show)) return refuse('two-teams')
  const place = SEAT_PLACES.find((each) => show.seats.every((seat) => seat.place !== each))
  if (place === undefined) return refuse('too-many-seats')
  if (isNameTaken(show, name)) return refuseName(show)
  return (step) => step.emit({ type: 'seat-added', seatId: show.names.length, name, place })
}

export function removeSeat(show: Show, seatId: SeatId): Ruling {
  if (hasStage(show)) return refuse('two-teams')
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (show.seats.length <= MIN_SEATS) return refuse('too-few-seats')
  if (activeKindOf(show).needsSeat?.(show, seatId)) return NOT_NOW

  return (step) => {
    step.emit({ type: 'seat-removed', seatId })
    segmentKindOf(show).seatLeft?.(step, seatId)
    if (isTieBreak(step.show)) activeKindOf(step.show).seatLeft?.(step, seatId)
  }
}
