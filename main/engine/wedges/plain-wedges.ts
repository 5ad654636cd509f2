import { goBankrupt, loseTurn } from '../core/turns'
import type { WedgeKind } from './wedge-kind'

export const cashWedge: WedgeKind = {
  face: ({ cash }) => ({ kind: 'cash', value: cash }),
  isCash: true,
  line: ({ value }, t) => t('line.wedge.cash', { amount: t.money(value) }),
}

export const freePlayWedge: WedgeKind = {
  face: (_wedge, { setup }) => ({ kind: 'free-play', value: setup.rules.freePlayValue }),
  isFree: true,
  line: ({ value }, t) => t('line.wedge.free-play', { amount: t.money(value) }),
}

export const bankruptWedge: WedgeKind = {
  face: () => ({ kind: 'bankrupt', value: 0 }),
  land: goBankrupt,
  line: () => null,
}

export const loseTurnWedge: WedgeKind = {
  face: () => ({ kind: 'lose-turn', value: 0 }),
  land: loseTurn,
  line: () => null,
}
