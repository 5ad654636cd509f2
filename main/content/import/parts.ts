import type { ImportedParts, ImportProblem } from '@shared/importing'
import { envelopeStackSchema, MAX_LABEL_LENGTH, prizeSchema } from '@shared/show-parts'
import type { z } from 'zod'
import { Problem } from '../../common/problem'
import { tidy } from '../../engine/puzzle/spelling'
import { cellText } from './readers/cell-text'
import { memberOf, textOf, type Json } from './readers/json-tree'
import type { PartsReading } from './reading'
import { amountOf, wedgesOf } from './wedges'
import { causeIn, startOf } from './mapping/wording'

const LISTS = ['prizes', 'cars', 'envelopes'] as const
const AMOUNT_KEYS = ['value', 'amount', 'cash', 'price', 'worth']

const wheelsIn = (root: Json): Json | undefined => memberOf(root, 'wheels', 'wedges', 'wheel')
const nameOf = (json: Json): string => tidy(cellText(textOf(memberOf(json, 'name', 'title', 'label', 'description'))))

/** "Cars" and "Wheels" could also be puzzle categories, so the file must hold an amount of money too. */
export function isParts(root: Json): boolean {
  const hasMoney = (json: Json): boolean =>
    typeof json.value === 'number' && json.key === undefined
      ? true
      : !Number.isNaN(amountOf(memberOf(json, ...AMOUNT_KEYS))) || json.items.some(hasMoney)
  const lists = [wheelsIn(root), ...LISTS.map((list) => memberOf(root, list))]
  return !memberOf(root, 'puzzles') && lists.some((list) => list && hasMoney(list))
}

/** Each wheel's list of wedges, with its name or its round's number. */
function wheelLists(json: Json): { label: string; list: Json }[] {
  const listIn = (wheel: Json) => (wheel.kind === 'list' ? wheel : memberOf(wheel, 'wedges'))
  const isOne = json.kind === 'list' ? !json.items.some(listIn) : listIn(json)
  return (isOne ? [{ ...json, key: '' }] : json.items).map((wheel) => {
    const label = textOf(memberOf(wheel, 'round')) || nameOf(wheel) || tidy(wheel.key ?? '')
    return { label, list: listIn(wheel) ?? wheel }
  })
}

export function readParts(root: Json): PartsReading {
  const problems: ImportProblem[] = []
  const wheels: ImportedParts['wheels'] = []
  const found = wheelsIn(root)
  for (const { label, list } of found?.items.length ? wheelLists(found) : []) {
    const round = Number(/^(?:round|r)?[ _-]?(\d\d?)$/i.exec(label)?.[1]) || null
    const name = round ? `Round ${round}` : startOf(label, MAX_LABEL_LENGTH - 1) || 'My wheel'
    const wedges = wedgesOf(list)
    if (Array.isArray(wedges)) wheels.push({ name, round, wedges })
    else problems.push({ line: wedges.json.line, message: wedges.message, text: name })
  }

  const listOf = <Item>(key: (typeof LISTS)[number], schema: z.ZodType<Item>): Item[] =>
    (memberOf(root, key)?.items ?? []).flatMap((json) => {
      const name = nameOf(json) || tidy(json.key ?? '')
      const value = amountOf(json.kind === 'object' ? memberOf(json, ...AMOUNT_KEYS) : json)
      const count = memberOf(json, 'count', 'weight')
      const stack = { ...(name && { name }), value, count: count ? amountOf(count) : 1 }
      const { data, error } = schema.safeParse(key === 'envelopes' ? stack : { name, value })
      if (!error) return [data]
      const cause = Number.isNaN(value) ? 'it has no amount of money' : causeIn(error)
      problems.push({ line: json.line, message: cause, text: startOf(name) })
      return []
    })
  const parts = {
    wheels,
    prizes: listOf('prizes', prizeSchema),
    cars: listOf('cars', prizeSchema),
    envelopes: listOf('envelopes', envelopeStackSchema),
  }
  const [first] = problems.sort((a, b) => a.line - b.line)
  if (first && Object.values(parts).every((list) => list.length === 0))
    throw new Problem(`no wheel or prize in it can be used (line ${first.line}: ${first.message})`)
  return { kind: 'parts', parts, problems, notes: [] }
}
