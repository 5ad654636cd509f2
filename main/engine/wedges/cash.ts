import type { WedgeKind } from './wedge-kind'

export const cashWedge: WedgeKind = {
  face: ({ cash }) => ({ kind: 'cash', value: cash }),
  isCash: true,
  line: ({ value }, t) => t('line.wedge.cash', { amount: t.money(value) }),
}
