import type { PuzzleUse } from '@shared/puzzles'
import { HEAD_ROWS, limitRows, shareOf, type Row } from './draft'
import { bestFor, isUsualCategory, keyOf, roleOf, usesIn, type Role } from './headings'
import { memberOf, textOf, type Json } from './json-tree'

/** If a file has one of these keys, its other lists are not taken for puzzles. */
const PUZZLE_KEYS = new Set('puzzles puzzlelist data items records results rows entries list questions'.split(' '))
/** Keys that name no category. */
const PLAIN_KEYS = new Set('categories answers words solutions packs pack rounds sets groups'.split(' '))
const ALPHABET = ['alphabet', 'vowels', 'given']
const SETTINGS = new Set([...ALPHABET, ...'meta metadata settings config tags'.split(' ')])

const METADATA_KEYS = new Set([
  ...ALPHABET,
  ...'name title description version format language author schema'.split(' '),
])

interface Context {
  section?: string
  suits?: PuzzleUse[]
}

/** A puzzle's object, or a bare text. */
export interface JsonRecord extends Context {
  json: Json
  answer?: Json
  category?: Json
}

const isValue = ({ kind }: Json): boolean => kind === 'value'
const isFlatList = (json: Json): boolean => json.kind === 'list' && json.items.every(isValue)

export class JsonWalk {
  readonly records: JsonRecord[] = []
  /** Lists of cells, such as `[category, answer]`. */
  readonly rows: Row[] = []
  /** The lines of lists and objects that hold no puzzles. */
  readonly skipped: number[] = []
  private readonly roles = new Map<string, Role | undefined>()

  constructor(root: Json) {
    if (root.kind === 'list') this.list(root, {})
    else this.object(root, {}, true)
  }

  private best(role: Role['role'], members: readonly Json[]): (Role & { member: Json }) | undefined {
    const roles = members.map(({ key = '' }) => {
      if (!this.roles.has(key)) this.roles.set(key, roleOf(key))
      return this.roles.get(key)
    })
    const found = bestFor(role, roles)
    const member = members[found?.column ?? -1]
    return found && member && { ...found, member }
  }

  private add(record: JsonRecord): void {
    limitRows(this.records.push(record), HEAD_ROWS)
  }

  private list({ items }: Json, context: Context): void {
    for (const json of items) {
      if (json.kind === 'object') this.object(json, context, false)
      else if (json.kind !== 'list') this.add({ ...context, json, answer: json })
      else if (!isFlatList(json)) this.list(json, context)
      else if (json.items.length > 0) this.row(json.line, json.items.map(textOf), context)
    }
  }

  private row(line: number, cells: string[], context: Context): void {
    limitRows(this.rows.push({ ...context, line, cells }), HEAD_ROWS)
  }

  /** `mayBeMap` is false for an item of a list, where an object of plain values is one puzzle. */
  private object(json: Json, context: Context, mayBeMap: boolean): void {
    const values = json.items.filter(isValue)
    const nested = json.items.filter((item) => !isValue(item))
    const category = this.best('category', values)
    const answer = this.best('answer', values)
    const holdsMore = nested.some(
      ({ key = '' }) => PUZZLE_KEYS.has(keyOf(key)) || (roleOf(key)?.role === 'answer' && /s$/i.test(key)),
    )
    const inRows =
      category && nested.find((item) => isFlatList(item) && /^(answer|solution|lines)$/i.test(item.key ?? ''))
    const record = { ...context, json, category: category?.member }

    const isLabel = /^(name|title)$/i.test(answer?.member.key ?? '')
    const isGroup =
      holdsMore ||
      (mayBeMap ? !category && values.length !== json.items.length : isLabel && !category && nested.length > 0)
    if (answer?.isSure && (!mayBeMap || !holdsMore)) this.add({ ...record, answer: answer.member })
    else if (inRows) this.add({ ...record, answer: inRows })
    else if (answer && !isGroup && (!mayBeMap || category || values.length === 1))
      this.add({ ...record, answer: answer.member })
    else if (nested.length === 0 && mayBeMap)
      for (const item of values) this.row(item.line, [item.key ?? '', textOf(item)], context)
    else if (!mayBeMap && !isGroup && nested.every((item) => this.isDetail(item))) this.add(record)
    else {
      const label = mayBeMap ? undefined : memberOf(json, 'name', 'title')
      const name = category && (category.isSure || !mayBeMap) ? category.member : label
      const section = name ? textOf(name) : context.section
      this.members(nested, { ...context, section })
      if (mayBeMap) for (const item of values) this.stray(item, context)
    }
  }

  /** A string next to lists is either a category's only puzzle or metadata. */
  private stray(json: Json, context: Context): void {
    const { key = '', value, line } = json
    if (typeof value !== 'string' || METADATA_KEYS.has(keyOf(key)) || roleOf(key)?.role === 'category') return
    if (isUsualCategory(key)) this.add({ ...context, section: key, json, answer: json })
    else this.skipped.push(line)
  }

  private isDetail({ key = '', items }: Json): boolean {
    return items.length === 0 || SETTINGS.has(keyOf(key)) || roleOf(key)?.role === 'round'
  }

  private members(members: Json[], context: Context): void {
    const hasPuzzleKey = members.some(({ key = '' }) => PUZZLE_KEYS.has(keyOf(key)))
    for (const json of members) {
      const name = json.key ?? ''
      const key = keyOf(name)
      const suits = usesIn(name)
      const isPlain =
        PUZZLE_KEYS.has(key) || PLAIN_KEYS.has(key) || /^\d*$/.test(name) || (key === 'phrases' && members.length === 1)
      const isIndex = key === 'categories' && isFlatList(json)
      const isSkipped =
        isIndex || SETTINGS.has(key) || (hasPuzzleKey && !suits && !PUZZLE_KEYS.has(key) && !this.holdsAnswers(json))
      const within = suits ? { ...context, suits } : isPlain ? context : { ...context, section: name }

      if (isSkipped && !isIndex && !ALPHABET.includes(key) && json.items.length > 0) this.skipped.push(json.line)
      if (isSkipped) continue
      if (json.kind === 'list') this.list(json, within)
      else this.object(json, within, true)
    }
  }

  private holdsAnswers({ items }: Json): boolean {
    return shareOf(items.slice(0, 5), (item) => this.best('answer', item.items)?.isSure) > 0.5
  }
}
