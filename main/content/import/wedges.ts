import { MAX_WEDGE_TEXT_LENGTH, moneySchema, WEDGE_COUNT, wedgeTextSchema, type Wedge } from '@shared/show-parts'
import { NAMES, SPECIALS, type Special } from '@shared/vocabulary'
import { keyOf } from './mapping/headings'
import { memberOf, textOf, type Json } from './readers/json-tree'

/** The cash under a special wedge, if the file gives none. */
const USUAL_CASH = 500

const SPECIALS_BY_NAME = new Map<string, Special>([
  ...SPECIALS.map((special) => [keyOf(special), special] as const),
  [keyOf(NAMES['lose-turn']), 'lose-turn'],
  ['onemillion', 'million'],
  ['wildcard', 'wild'],
  ['gifttag', 'gift'],
  ['freespin', 'free-play'],
  ['12car', 'half-car'],
  ['car', 'half-car'],
])

interface Fault {
  json: Json
  message: string
}

/** A number, or a text such as "$5,000". Anything else is NaN. */
export function amountOf(json: Json | undefined): number {
  if (typeof json?.value === 'number') return json.value
  const [, digits] = /^\p{Sc}? ?(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.00?)? ?\p{Sc}?$/u.exec(textOf(json).trim()) ?? []
  return Number(digits?.replace(/\D/g, ''))
}

function wedgeOf(json: Json): Wedge | Fault {
  const amount = json.kind === 'object' ? memberOf(json, 'cash', 'value', 'amount') : json
  const label = textOf(
    memberOf(json, 'special', 'type', 'kind') ?? (Number.isNaN(amountOf(amount)) ? amount : undefined),
  )
  const special = SPECIALS_BY_NAME.get(keyOf(label))
  const { data: cash } = moneySchema.safeParse(special ? amountOf(amount) || USUAL_CASH : amountOf(amount))
  if (!special && !/^(|cash|none|false)$/i.test(label))
    return { json, message: 'it has a kind of wedge that is not known' }
  if (cash === undefined) return { json, message: 'a wedge needs a whole amount of money, from 0 up' }
  if (special !== 'custom') return special ? { special, cash } : cash
  const { data: text } = wedgeTextSchema.safeParse(textOf(memberOf(json, 'text')))
  return text
    ? { special, cash, text }
    : { json, message: `a Custom wedge needs a "text" of 1 to ${MAX_WEDGE_TEXT_LENGTH} characters` }
}

/** A wedge of weight 3 is on the wheel three times, about a third of a turn apart. */
export function wedgesOf(list: Json): Wedge[] | Fault {
  const kinds: { wedge: Wedge; weight: number }[] = []
  for (const json of list.items) {
    const wedge = wedgeOf(json)
    if (typeof wedge === 'object' && 'message' in wedge) return wedge
    const stated = memberOf(json, 'weight', 'count')
    const weight = stated ? amountOf(stated) : 1
    if (!Number.isInteger(weight) || weight < 0) return { json, message: 'a weight must be a whole number, from 0 up' }
    kinds.push({ wedge, weight })
  }
  const total = kinds.reduce((sum, { weight }) => sum + weight, 0)
  if (total !== WEDGE_COUNT) return { json: list, message: `it has ${total} wedges, and a wheel has ${WEDGE_COUNT}` }
  return kinds
    .flatMap(({ wedge, weight }, index) =>
      Array.from({ length: weight }, (_, copy) => ({ wedge, place: (index / kinds.length + copy / weight) % 1 })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ wedge }) => wedge)
}
