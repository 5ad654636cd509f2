import type { ShowCommand } from '@shared/commands'
import { notNow, refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { inPhase, type Show } from '../core/state'
import type { Ruling } from '../core/step'

/** All that a show ever learns of a game played in its break. */
export function awardPrize(show: Show, { seatId, name, value }: ShowCommand & { type: 'award-prize' }): Ruling {
  if (!inPhase(show, 'break')) return notNow(show)
  if (!findSeat(show, seatId)) return refuse('no-such-choice')
  if (name === null && value === 0) return refuse('nothing-changed')

  return (step) => {
    step.emit({ type: 'prize-awarded', seatId, prize: { name, value } })
    step.pay(seatId, 'total', value, 'award')
  }
}
