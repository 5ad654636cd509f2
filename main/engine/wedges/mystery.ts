import { playerOf } from '../core/player'
import { prompt } from '../core/prompt-parts'
import { current } from '../core/seats'
import { playOf, type Phase } from '../core/state'
import type { Step } from '../core/step'
import { beginTurn, goBankrupt } from '../core/turns'
import { offerActions, type Offer, type WedgeKind } from './wedge-kind'

export const mysteryWedge: WedgeKind = {
  face: (_wedge, show) => ({
    kind: playOf(show, 'round').mysteryFlipped ? 'cash' : 'mystery',
    value: show.setup.rules.mysteryValue,
  }),
  hit: (step, { position }, earned) => step.enter({ name: 'mystery-offer', position, earned }),
  line: ({ value }, t) => t('line.wedge.mystery', { amount: t.money(value) }),
  stake: (t) => t('say.wedge.mystery'),
}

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

export const mysteryOffer: Offer<'mystery-offer'> = {
  face: ({ mysteryValue }) => ({ kind: 'mystery', value: mysteryValue }),
  accept: flipMystery,
  question: (t, { mysteryPrize }) => t('line.mystery-offer', { worth: t.money(mysteryPrize) }),
  labels: { accept: 'Flip the Mystery', decline: 'Keep the money' },
  waiting: 'First they keep the money or flip the wedge.',
  turnClock: true,
  prompt(show, t, phase) {
    const { rules } = show.setup
    const { name } = playerOf(show, current(show).id)
    return prompt(
      'Mystery: keep or flip',
      t('say.wedge.mystery-offer', { name, amount: t.money(phase.earned), worth: t.money(rules.mysteryPrize) }),
      'The chances are even. Enter their choice.',
      ...offerActions('Flip it', `Keep ${t.money(phase.earned)}`),
    )
  },
}
