import { withoutBullet, withoutBullets, withoutMarkup } from './cell-text'
import { HEAD_ROWS, isFilled, limitRows, shareOf, type Row } from './draft'
import { hasTitleWord, isRemark, isUsualCategory, keyOf, opensWithTitle, roleOf } from './headings'
import { splitRows } from './records'
import type { TableBody } from './table-body'

export type ListSeparator = ':' | ' - ' | null

const MARKED_HEADING = /^(?:#+\s+(.+)|\[(.+)\]|[=*-]{2,}\s*([^=*]*[^=*\s-])\s*[=*-]{2,}:?|([^:]+):)$/
const TOPIC = /^(?:topic|theme)\s*:\s*(.{1,40})$/i
const LONGEST_HEADING = 80

// A colon in a time or a URL is not a separator. A word processor may turn a hyphen into a dash.
const SPLIT_PATTERNS = { ':': /(?<!\d):(?!\/\/)|:(?![\d/])/, ' - ': / [-–—] / }

/** Splits a line at its first separator, if both sides have text. "Catch - 22" has no category. */
export function halvesOf(text: string, separator: ':' | ' - '): [string, string] | null {
  const match = SPLIT_PATTERNS[separator].exec(text)
  const [before, after] = match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : []
  if (!before || !after || !/\p{L}/u.test(before) || !isFilled(after)) return null
  return /\p{L}/u.test(after) || isUsualCategory(before) || roleOf(before) ? [before.trim(), after.trim()] : null
}

/** The category that a line such as "Animals:", "# Animals" or "Category: Animals" announces. */
export function markedHeading(text: string): string | undefined {
  if (text.length > LONGEST_HEADING) return undefined
  const [label = '', name = ''] = halvesOf(text, ':') ?? []
  const role = label ? roleOf(label) : undefined
  if (role?.role === 'category' && role.isSure && !roleOf(name)) return name
  return MARKED_HEADING.exec(text)?.slice(1).find(Boolean)?.replace(/:$/, '')
}

interface ListRows {
  rows: Row[]
  /** The lines of titles and notes. */
  skipped: number[]
  /** The lines that were taken for headings only because of their position, and so may be puzzles. */
  unmarked: number[]
}

export function listRows(lines: string[], separator: ListSeparator): ListRows {
  const all = splitRows(lines, null).map((row) => ({ ...row, text: row.cells[0]?.trim() ?? '' }))
  const isBlank = (line: number) => !isFilled(lines[line - 1])
  const isRule = (line: number) => /^\s*[-=_*]{3,}\s*$/.test(lines[line - 1] ?? '')
  const phrases = withoutBullets(all.map(({ text }) => text))
  const bulleted = all.map(({ text }, index) => phrases[index] !== withoutMarkup(text).trim())
  const isBulleted = shareOf(bulleted, Boolean) >= 0.5
  const opensBlock = ({ line, text }: (typeof all)[number]) =>
    isBlank(line - 1) && !isBlank(line + 1) && isUsualCategory(text)
  const hasBlocks = all.filter(opensBlock).length > 1

  const rows: Row[] = []
  const skipped: number[] = []
  const unmarked: number[] = []
  let heading: { name: string; line: number; isSure: boolean; isUsed: boolean } | undefined
  function closeSection(): void {
    if (heading && !heading.isUsed) skipped.push(heading.line)
    else if (heading && !heading.isSure) unmarked.push(heading.line)
  }

  for (const [index, row] of all.entries()) {
    const { line, text, problem } = row
    if (isRule(line)) continue
    const leadsBullets = isBulleted && !bulleted[index] && bulleted[index + 1]
    const isBareHeading = leadsBullets || isRule(line + 1) || (hasBlocks && opensBlock(row))
    const isTitle = index === 0 && (opensWithTitle(all) || (isBareHeading && hasTitleWord(text)))
    const isAtEdge = rows.length === 0 || index >= all.length - 3
    const isSetOff = isBlank(rows.length === 0 ? line + 1 : line - 1)
    // In a list of "Category: answer" lines, "Author:" may be a category.
    const isNote = /^author\s*:/i.test(text)
      ? isSetOff || separator !== ':'
      : (isSetOff || text.includes(':')) && isRemark(text)
    const marked = markedHeading(text) ?? (separator ? undefined : TOPIC.exec(text)?.[1])
    const name = marked ?? (isBareHeading && (line === 1 || isBlank(line - 1) || leadsBullets) ? text : undefined)

    if (isTitle || text.startsWith('//') || (name === undefined && isAtEdge && isNote)) skipped.push(line)
    else if (name !== undefined && !problem) {
      closeSection()
      const isCategory = name.length <= 40 && (isUsualCategory(name) || !(hasTitleWord(name) || isRemark(name)))
      heading = isCategory
        ? { name, line, isSure: marked !== undefined || isUsualCategory(name), isUsed: false }
        : undefined
      if (!isCategory) skipped.push(line)
    } else {
      const phrase = (phrases[index] ?? '').replace(/^'(?='*[=+\-@])/, '')
      const cells = (separator && halvesOf(phrase, separator)) ?? [phrase]
      if (heading && cells.length > 1 && keyOf(cells[0] ?? '') === 'answer') cells.shift()
      rows.push({ line, cells, section: heading?.name, problem })
      if (heading && cells.length === 1) heading.isUsed = true
    }
  }
  closeSection()
  return { rows, skipped, unmarked }
}

const labelled = (line: string) => halvesOf(withoutBullet(line), ':')

/** True of lines such as "Category: Thing" and "Answer: Top hat", in blocks that repeat. */
export function isLabelled(lines: string[]): boolean {
  const roles = lines
    .slice(0, HEAD_ROWS)
    .filter(isFilled)
    .map((line) => roleOf(labelled(line)?.[0] ?? ''))
  const count = (wanted: string) => roles.filter((each) => each?.role === wanted && each.isSure).length
  return (
    count('answer') > 0 &&
    Math.abs(count('answer') - count('category')) <= 1 &&
    count('category') > 0 &&
    shareOf(roles, Boolean) > 0.7
  )
}

/** Each label is a column, and a label that comes again starts a row. */
export function labelledBody(lines: string[]): TableBody {
  const headings: string[] = []
  const body: Row[] = []
  const skipped: number[] = []
  let row: Row | undefined
  for (const [index, text] of lines.entries()) {
    const [label = '', value = ''] = labelled(text) ?? []
    if (!roleOf(label)) {
      if (isFilled(text)) skipped.push(index + 1)
      if (row && row.cells.filter(isFilled).length > 1) row = undefined
      continue
    }
    const known = headings.findIndex((heading) => keyOf(heading) === keyOf(label))
    const column = known < 0 ? headings.push(label) - 1 : known
    if (!row || isFilled(row.cells[column])) limitRows(body.push((row = { line: index + 1, cells: [] })))
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = value
  }
  return { header: { line: 0, cells: headings }, body, skipped }
}
