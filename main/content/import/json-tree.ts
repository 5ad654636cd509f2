import { MAX_IMPORT_ROWS } from '@shared/importing'
import { visit } from 'jsonc-parser'
import { Problem } from '../../common/problem'
import { HEAD_ROWS, isFilled, limitRows, shareOf } from './draft'

const MAX_DEPTH = 40
const MAX_VALUES = MAX_IMPORT_ROWS * 20

/** A JSON value that knows its line. A list has `items`; an object's items also have a `key`. */
export interface Json {
  line: number
  key?: string
  kind: 'list' | 'object' | 'value' | 'broken'
  value?: string | number | boolean | null
  items: readonly Json[]
}

const NO_ITEMS: readonly Json[] = []

/** "[Animals]" and "[1] Hat" start plain lists. */
export function isJson(text: string): boolean {
  const start = text.slice(0, 5000).replace(/^(\s|\/\/.*\n|#.*\n(?=\s*\{)|\/\*[^]*?\*\/)+/, '')
  return /^(\{|\[\s*(["'“[{\]/]|$|(null|true|false|-?[\d.]+)\s*,))/.test(start)
}

/** Allows comments and trailing commas. On a syntax error it returns the line number. */
function parse(text: string, firstLine: number): Json | number {
  const roots: Json[] = []
  const open: Json[][] = [roots]
  let key: string | undefined
  let fault: number | undefined
  let count = 0
  const add = (kind: Json['kind'], line: number, items: readonly Json[], value?: Json['value']) => {
    limitRows(open.at(-1)?.push({ line: firstLine + line, key, kind, value, items }) ?? 0, HEAD_ROWS)
    if (++count > MAX_VALUES) throw new Problem('it has too many values')
    key = undefined
  }
  const begin = (kind: Json['kind']) => (_offset: number, _length: number, line: number) => {
    const items: Json[] = []
    add(kind, line, items)
    if (open.push(items) > MAX_DEPTH) throw new Problem('its JSON is nested too deeply')
  }
  visit(
    text,
    {
      onObjectBegin: begin('object'),
      onArrayBegin: begin('list'),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name) => (key = name),
      onLiteralValue: (value: Json['value'], _offset, _length, line) => add('value', line, NO_ITEMS, value),
      onError: (_code, _offset, _length, line) => (fault ??= firstLine + line),
    },
    { allowTrailingComma: true },
  )
  return fault ?? roots[0] ?? firstLine
}

const isCode = (line: string): boolean => isFilled(line) && !/^\s*(\/\/|#)/.test(line)

function parseLines(lines: string[]): Json {
  const items: Json[] = []
  for (const [index, text] of lines.entries()) {
    if (!isCode(text)) continue
    const line = index + 1
    const item = parse(text.trim().replace(/,$/, ''), line)
    items.push(typeof item === 'number' ? { line, kind: 'broken', value: text, items: NO_ITEMS } : item)
    limitRows(items.length, HEAD_ROWS)
  }
  return { line: 1, kind: 'list', items }
}

/** One JSON value, or one on each line. */
export function parseJson(text: string, lines: string[]): { root: Json; form: string } {
  const root = parse(text, 1)
  if (typeof root !== 'number') return { root, form: 'JSON' }
  const head = lines.slice(0, HEAD_ROWS).filter(isCode)
  const isWhole = (line: string) => /^\s*[[{].*[\]}],?\s*$/.test(line)
  if (head.length > 1 && head[0]?.includes('"') && !/[[{]\s*$/.test(head[0]) && shareOf(head, isWhole) >= 0.5) {
    const list = parseLines(lines)
    if (shareOf([...list.items], ({ kind }) => kind === 'broken') <= 0.5) return { root: list, form: 'JSON Lines' }
  }
  throw new Problem(`its JSON is broken at line ${root}`)
}

export function plainOf(json: Json): unknown {
  if (json.kind === 'list') return json.items.map(plainOf)
  return json.kind === 'object' ? Object.fromEntries(json.items.map((item) => [item.key, plainOf(item)])) : json.value
}

/** An object's member under the first of these names that it has, in any case. */
export function memberOf({ items }: Json, ...names: string[]): Json | undefined {
  const named = (name: string) => items.find(({ key }) => key?.trim().toLowerCase() === name)
  return names.map(named).find(Boolean)
}

export const textOf = (json: Json | undefined): string => String(json?.value ?? '')
