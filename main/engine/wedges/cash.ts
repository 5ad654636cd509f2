import type { WedgeKind } from './wedge-kind'

export const cashWedge: WedgeKind = {
  face: ({ cash }) => ({ kind: 'cash', value: cash }),
  isCash: true,
  line: ({ value }, money) => `${money(value)} for each consonant.`,
}
