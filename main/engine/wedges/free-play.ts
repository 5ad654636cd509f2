import type { WedgeKind } from './wedge-kind'

export const freePlayWedge: WedgeKind = {
  face: (_wedge, { setup }) => ({ kind: 'free-play', value: setup.rules.freePlayValue }),
  isFree: true,
  line: ({ value }, t) => t('line.wedge.free-play', { amount: t.money(value) }),
}
