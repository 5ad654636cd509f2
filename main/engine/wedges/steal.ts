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
  line: ({ value }, t) => t('line.wedge.steal', { wedge: t('name.steal'), amount: t.money(value) }),
  stake: (t) => t('say.wedge.steal'),
}
