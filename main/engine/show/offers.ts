import { notNow } from '../core/refusals'
import { current } from '../core/seats'
import { playOf, type Phase, type Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { beginTurn, goBankrupt } from '../core/turns'

function flipMystery(step: Step, { position, earned }: Phase & { name: 'mystery-offer' }): void {
  const { id, roundMoney } = current(step.show)
  const won = position === playOf(step.show, 'round').mysteryPrizeAt
  const prize = won ? step.show.setup.rules.mysteryPrize : null
  step.emit({ type: 'mystery-flipped', seatId: id, prize })
  if (prize === null) return goBankrupt(step)
  step.pay(id, 'roundMoney', -Math.min(earned, roundMoney), 'mystery')
  step.pay(id, 'roundMoney', prize, 'mystery')
  beginTurn(step)
}

function boardExpress(step: Step): void {
  step.emit({ type: 'boarded-express', seatId: current(step.show).id })
  step.enter({ name: 'express' })
}

/** The Mystery's flip and the Express's ride: each follows a hit, and each can be declined. */
export function answerOffer(show: Show, accept: boolean): Ruling {
  const { phase, setup } = show
  const decline = (wildValue: number) => (step: Step) => step.enter({ name: 'choosing', wildValue })
  if (phase.name === 'mystery-offer')
    return accept ? (step) => flipMystery(step, phase) : decline(setup.rules.mysteryValue)
  if (phase.name === 'express-offer') return accept ? boardExpress : decline(setup.rules.expressValue)
  return notNow(show)
}
