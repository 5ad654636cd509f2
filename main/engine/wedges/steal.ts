import { current, seatsAfter } from '../core/seats'
import type { WedgeKind } from './wedge-kind'

export const stealWedge: WedgeKind = {
  face: ({ cash }) => ({ kind: 'steal', value: cash }),
  hit(step, { face }) {
    const { id } = current(step.show)
    // The sort keeps the order of play among equals.
    const [richest] = seatsAfter(step.show, id)
      .filter((seat) => seat.id !== id)
      .sort((a, b) => b.roundMoney - a.roundMoney)
    if (richest) {
      step.pay(richest.id, 'roundMoney', -richest.roundMoney, 'steal')
      step.pay(id, 'roundMoney', richest.roundMoney, 'steal')
    }
    step.enter({ name: 'choosing', wildValue: face.value })
  },
  line: ({ value }, money) => `Steal: ${money(value)} a letter, and a hit takes the richest rival's round money.`,
  stake: () => 'A hit also takes all the round money of your richest rival.',
}
