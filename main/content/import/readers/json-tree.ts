import { MAX_IMPORT_CELLS } from '@shared/importing'
import JSON5 from 'json5'
import { visit } from 'jsonc-parser'
import { Problem } from '../../../common/problem'
import { HEAD_ROWS, isFilled, limit, limitRows, shareOf } from './grid'
import { linesOf } from './text'
import { CODE } from './unsupported'

const MAX_DEPTH = 40
/** json5 is slow, and has no way to stop at a limit. */
const LONGEST_SCRIPT = 5_000_000

/** A JSON value that knows its line. A list has `items`; an object's items also have a `key`. */
export interface Json {
  line: number
  key?: string
  kind: 'list' | 'object' | 'value' | 'broken'
  value?: string | number | boolean | null
  items: readonly Json[]
}

const NO_ITEMS: readonly Json[] = []

const COMMENTS = /^(\s|\/\/.*\r?\n|#.*\r?\n(?=\s*\{)|\/\*[^]*?\*\/)*/
const ASSIGNMENT = /^(export default|(export )?((const|let|var) )?[\w$.]+(: ?[\w<>[\]]+)? ?=)\s*(?=[[{])/
/** "[Animals]" and "[1] Hat" start plain lists. */
const JSON_START = /^(\{(?!\{)|\[\s*(["'“[{\]/]|$|(null|true|false|-?[\d.]+)\s*,))/

class SyntaxFault extends Error {
  constructor(readonly line: number) {
    super()
  }
}

/** Allows comments and trailing commas. On a syntax error it returns the line number. */
function parse(text: string, lineOf: (line: number, value?: Json['value']) => number): Json | number {
  const roots: Json[] = []
  const open: Json[][] = [roots]
  let key: string | undefined
  let count = 0
  const add = (kind: Json['kind'], line: number, items: readonly Json[], value?: Json['value']) => {
    limitRows(open.at(-1)?.push({ line: lineOf(line, value), key, kind, value, items }) ?? 0, HEAD_ROWS)
    limit(++count, MAX_IMPORT_CELLS, 'values')
    key = undefined
  }
  const begin = (kind: Json['kind']) => (_offset: number, _length: number, line: number) => {
    const items: Json[] = []
    add(kind, line, items)
    if (open.push(items) > MAX_DEPTH) throw new Problem('its JSON is nested too deeply')
  }
  try {
    visit(
      text,
      {
        onObjectBegin: begin('object'),
        onArrayBegin: begin('list'),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty: (name) => (key = name),
        onLiteralValue: (value: Json['value'], _offset, _length, line) => add('value', line, NO_ITEMS, value),
        onError(_code, _offset, _length, line) {
          throw new SyntaxFault(line)
        },
      },
      { allowTrailingComma: true },
    )
  } catch (error) {
    if (error instanceof SyntaxFault) return lineOf(error.line)
    throw error
  }
  return roots[0] ?? lineOf(0)
}

const isCode = (line: string): boolean => isFilled(line) && !/^\s*(\/\/|#)/.test(line)

/** Undefined unless most lines are one whole value each. */
function parseLines(lines: string[]): Json | undefined {
  const head = lines.slice(0, HEAD_ROWS).filter(isCode)
  const isWhole = (line: string) => /^[[{]/.test(line.trimStart()) && /[\]}],?$/.test(line.trimEnd())
  if (head.length < 2 || /[[{]$/.test(head[0]?.trimEnd() ?? '') || shareOf(head, isWhole) < 0.5) return undefined
  const items: Json[] = []
  for (const [index, text] of lines.entries()) {
    if (!isCode(text)) continue
    const line = index + 1
    const item = parse(text.trim().replace(/,$/, ''), () => line)
    limitRows(
      items.push(typeof item === 'number' ? { line, kind: 'broken', value: text, items: NO_ITEMS } : item),
      HEAD_ROWS,
    )
    if (
      items.length > HEAD_ROWS &&
      items.length % HEAD_ROWS === 1 &&
      items.slice(-HEAD_ROWS).every(({ kind }) => kind === 'broken')
    )
      return undefined
  }
  return shareOf(items, ({ kind }) => kind === 'broken') <= 0.5 ? { line: 1, kind: 'list', items } : undefined
}

/** A literal with bare keys or single quotes. json5 gives no lines, so each text is looked for in the lines ahead. */
function parseScript(text: string, start: number): Json | number {
  let json: string
  try {
    const end = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1
    json = JSON.stringify(JSON5.parse(text.length > LONGEST_SCRIPT ? '' : text.slice(start, end)))
  } catch {
    return 0
  }
  const lines = linesOf(text)
  let at = 0
  return parse(json, (_, value) => {
    const ahead =
      typeof value === 'string'
        ? lines.slice(at, at + HEAD_ROWS).findIndex((line) => line.length < 1000 && line.includes(value))
        : 0
    return (at += Math.max(0, ahead)) + 1
  })
}

/** One JSON value, one on each line, or one that a script assigns. Undefined for any other text. */
export function parseJson(text: string): { root: Json; form: string } | undefined {
  const start = COMMENTS.exec(text.slice(0, 5000))?.[0].length ?? 0
  const opening = text.slice(start, start + 5000)
  const [assignment] = ASSIGNMENT.exec(opening) ?? []
  if (!assignment && !JSON_START.test(opening)) return undefined

  const whole = assignment ? 0 : parse(text, (line) => line + 1)
  if (typeof whole !== 'number') return { root: whole, form: 'JSON' }
  const list = assignment ? undefined : parseLines(linesOf(text))
  if (list) return { root: list, form: 'JSON Lines' }
  const script = parseScript(text, start + (assignment?.length ?? 0))
  if (typeof script !== 'number') return { root: script, form: 'A JavaScript list' }
  throw new Problem(assignment ? CODE : `its JSON is broken at line ${whole}`)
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
