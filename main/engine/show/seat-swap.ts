import type { ShowCommand } from '@shared/commands'
import { repeatedName } from '@shared/names'
import { MAX_SEATS, MIN_SEATS } from '@shared/vocabulary'
import { NOT_NOW, refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { hasStage, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { activeKindOf } from '../segments/kinds'
import { addSeat, removeSeat } from './seat-corrections'

function carryOut(ruling: Ruling, step: Step): void {
  if (typeof ruling !== 'function') throw new Error(`A swap of seats was refused halfway: ${ruling.refused}.`)
  ruling(step)
}

/** Some leave and others come, as one step. Those who come start from nothing. */
export function swapSeats(show: Show, { seatIds, names }: ShowCommand & { type: 'swap-seats' }): Ruling {
  const leavers = [...new Set(seatIds)]
  const count = show.seats.length - leavers.length + names.length
  if (hasStage(show)) return refuse('two-teams')
  if (leavers.some((id) => !findSeat(show, id))) return refuse('no-such-choice')
  if (repeatedName([...show.seats.map(({ name }) => name), ...names])) return refuse('name-taken')
  if (count < MIN_SEATS) return refuse('too-few-seats')
  if (count > MAX_SEATS) return refuse('too-many-seats')
  if (leavers.some((id) => activeKindOf(show).needsSeat?.(show, id))) return NOT_NOW

  return (step) => {
    const [leaving, coming] = [[...leavers], [...names]]
    while (leaving.length + coming.length > 0) {
      // A leaver goes first where the show can spare them, so that the newcomer gets their colour and buzzer.
      const leaver = step.show.seats.length > MIN_SEATS ? leaving.shift() : undefined
      carryOut(leaver === undefined ? addSeat(step.show, coming.shift() ?? '') : removeSeat(step.show, leaver), step)
    }
  }
}
