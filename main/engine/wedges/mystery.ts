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
  line: ({ value }, money) => `Mystery: ${money(value)} a letter, and a hit offers a gamble.`,
  stake: () => 'A hit lets you keep the money or gamble it.',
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
  question: (money, { mysteryPrize }) => `Keep it, or flip for ${money(mysteryPrize)} or a Bankrupt?`,
  labels: { accept: 'Flip the Mystery', decline: 'Keep the money' },
  waiting: 'First they keep the money or flip the wedge.',
  turnClock: true,
  prompt(show, money, phase) {
    const { rules } = show.setup
    const { name } = playerOf(show, current(show).id)
    return prompt(
      'Mystery: keep or flip',
      `${name}, keep your ${money(phase.earned)}, or give it up and flip the wedge? It hides ${money(rules.mysteryPrize)} or a Bankrupt.`,
      'The chances are even. Enter their choice.',
      ...offerActions('Flip it', `Keep ${money(phase.earned)}`),
    )
  },
}
