import type { ShowCommand } from '@shared/commands'
import { isSameName } from '@shared/names'
import { MAX_SEATS, MIN_SEATS, type SeatId } from '@shared/vocabulary'
import { notNow, refuse } from '../core/refusals'
import { findSeat, leaders, nextSeat } from '../core/seats'
import { inPhase, isPuzzleOnBoard, isRoundRunning, isUnsolved, playOf, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { rotate } from '../core/team-turns'
import { giveTurn } from '../core/turns'
import { loadBonusOrTieBreak } from './bonus'
import { closeJudge } from './judging'
import { contenders, loadTossUp, loseTossUp } from './toss-up'

function isNameTaken(show: Show, name: string, except?: SeatId): boolean {
  return show.seats.some((seat) => seat.id !== except && isSameName(seat.name, name))
}

/** A correction that changes who leads also changes who plays the bonus round, unless it has begun. */
export function recountingLeaders(show: Show, ruling: Ruling): Ruling {
  const { play } = show
  const isAboutToBegin = play?.kind === 'toss-up' ? play.tied !== null : inPhase(show, 'bonus-category', 'bonus-wheel')
  if (typeof ruling !== 'function' || !isAboutToBegin) return ruling

  return (step) => {
    ruling(step)
    const reloaded = step.events.some(({ type }) => type === 'bonus-loaded' || type === 'toss-up-loaded')
    const before = leaders(show).filter((id) => findSeat(step.show, id))
    const now = leaders(step.show)
    if (reloaded || now.join() === before.join()) return
    // An earlier tie-break was among others, so it settles nothing.
    if (now.length > 1) loadTossUp(step, 0, now)
    else if (play?.kind !== 'bonus' || play.turn !== now[0]) loadBonusOrTieBreak(step)
  }
}

export function correctSeat(show: Show, correction: ShowCommand & { type: 'correct-seat' }): Ruling {
  const seat = findSeat(show, correction.seatId)
  if (!seat) return refuse('no-such-choice')
  const { name = seat.name, total = seat.total, roundMoney = seat.roundMoney } = correction
  if (name === seat.name && total === seat.total && roundMoney === seat.roundMoney) return refuse('nothing-changed')
  if (name !== seat.name && isNameTaken(show, name, seat.id))
    return refuse(show.teams ? 'team-name-taken' : 'name-taken')
  if (roundMoney !== seat.roundMoney && !isRoundRunning(show)) return refuse('no-round')

  return (step) => {
    if (name !== seat.name) step.emit({ type: 'seat-renamed', seatId: seat.id, name })
    step.pay(seat.id, 'total', total - seat.total, 'correction')
    step.pay(seat.id, 'roundMoney', roundMoney - seat.roundMoney, 'correction')
  }
}

function moveTurn(step: Step, seatId: SeatId, keepSpin: boolean): void {
  const { show } = step
  if (!keepSpin && isRoundRunning(show)) return giveTurn(step, seatId)
  step.emit({ type: 'turn-moved', seatId })
  if (show.play?.kind === 'round' && inPhase(show, 'loaded')) step.emit({ type: 'starter-changed', seatId })
}

/** A contestant's spin is lost with their turn, but the Final Spin is the host's. */
function passOn(step: Step): void {
  const { turn, finalSpin } = playOf(step.show, 'round')
  rotate(step, turn)
  moveTurn(step, nextSeat(step.show, turn), finalSpin !== null && inPhase(step.show, 'spinning'))
}

export function hostPassesTurn(show: Show): Ruling {
  return isRoundRunning(show) ? passOn : refuse('no-round')
}

/** A spin already made goes with the turn: it was the right contestant who spun. */
export function setTurn(show: Show, seatId: SeatId): Ruling {
  const { play } = show
  if (!play || play.kind === 'toss-up' || !isUnsolved(show)) return refuse('no-round')
  if (inPhase(show, 'judging') || (play.kind === 'bonus' && isPuzzleOnBoard(show))) return notNow(show)
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (play.turn === seatId) return refuse('already-their-turn')
  return (step) => moveTurn(step, seatId, inPhase(show, 'spinning', 'landed'))
}

export function addSeat(show: Show, name: string): Ruling {
  if (show.teams) return refuse('two-teams')
  if (show.seats.length >= MAX_SEATS) return refuse('too-many-seats')
  if (isNameTaken(show, name)) return refuse('name-taken')
  let place = 0
  while (show.seats.some((seat) => seat.place === place)) place++
  return (step) => step.emit({ type: 'seat-added', seatId: show.names.length, name, place })
}

function carryOnWithout(step: Step, leaver: SeatId): void {
  const { phase, play, seats } = step.show
  if (phase.name === 'interviews' && phase.seatId === leaver) {
    const next = seats.find(({ id }) => id > leaver) ?? seats.at(-1)
    return step.enter({ name: 'interviews', seatId: next?.id ?? leaver })
  }
  if (!play || !isUnsolved(step.show)) return
  if (play.kind !== 'toss-up') {
    if (play.turn !== leaver) return
    return play.kind === 'bonus' ? loadBonusOrTieBreak(step) : passOn(step)
  }
  if (play.tied?.includes(leaver) && leaders(step.show).length === 1) return loadBonusOrTieBreak(step)
  if (phase.name === 'judging' && phase.seatId === leaver) closeJudge(step, phase.back)
  if (inPhase(step.show, 'toss-up-running') && contenders(step.show).length === 0) loseTossUp(step)
}

export function removeSeat(show: Show, seatId: SeatId): Ruling {
  if (show.teams) return refuse('two-teams')
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (show.seats.length <= MIN_SEATS) return refuse('too-few-seats')
  if (inPhase(show, 'bonus-answered') && playOf(show, 'bonus').turn === seatId) return notNow(show)

  return (step) => {
    step.emit({ type: 'seat-removed', seatId })
    carryOnWithout(step, seatId)
  }
}
