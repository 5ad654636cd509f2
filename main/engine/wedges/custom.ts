import { exclaimed } from '../core/wording'
import type { WedgeKind } from './wedge-kind'

/** The host's own words are announced, and then it plays as the cash beneath it. */
export const customWedge: WedgeKind = {
  face: ({ cash, text }) => (text ? { kind: 'custom', value: cash, text } : { kind: 'cash', value: cash }),
  isCash: true,
  line: ({ value, text = '' }, money) => `${exclaimed(text)} Then ${money(value)} for each consonant.`,
  warning: ({ text }) => (text ? null : 'has a Custom wedge with no words, which shows as cash'),
}
