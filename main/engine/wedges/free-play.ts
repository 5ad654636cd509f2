import type { WedgeKind } from './wedge-kind'

export const freePlayWedge: WedgeKind = {
  face: (_wedge, { setup }) => ({ kind: 'free-play', value: setup.rules.freePlayValue }),
  isFree: true,
  line: ({ value }, money) => `Free Play: any letter or a solve, with no penalty. Consonants pay ${money(value)}.`,
}
