import { goBankrupt } from '../core/turns'
import type { WedgeKind } from './wedge-kind'

export const bankruptWedge: WedgeKind = {
  face: () => ({ kind: 'bankrupt', value: 0 }),
  land: goBankrupt,
  line: () => null,
}
