import { exclaimed, sentences } from '../core/wording'
import type { WedgeKind } from './wedge-kind'

/** The host's own words are announced, and then it plays as the cash beneath it. */
export const customWedge: WedgeKind = {
  face: ({ cash, text }) => (text ? { kind: 'custom', value: cash, text } : { kind: 'cash', value: cash }),
  isCash: true,
  line: ({ value, text = '' }, t) => sentences(exclaimed(text, t), t('line.wedge.custom', { amount: t.money(value) })),
  warning: ({ text }) => (text ? null : 'has a Custom wedge with no words, which shows as cash'),
}
