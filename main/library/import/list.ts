import { withoutMarkup } from './cell-text'
import { isFilled, shareOf, type Row } from './draft'
import { isRemark, isUsualCategory, roleOf } from './headings'
import { splitRows } from './records'

export type ListSeparator = ':' | ' - ' | null

const BULLET = /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•◦▪‣·●○■]\s*|\(?\d{1,6}(?:[.):]|\s-)\s+|\d{1,6}[.)](?=\p{L}))/u
const MARKED_HEADING = /^(?:#+\s+(.+)|\[(.+)\]|[=*-]{2,}\s*([^=*]*[^=*\s-])\s*[=*-]{2,}:?|([^:]+):)$/
const TITLE_WORDS = /\b(puzzles|phrases|list|quiz|export|report|wheel of fortune)\b/i
const LONGEST_HEADING = 80

// A colon in a time or an address parts nothing, and a word processor lengthens a dash.
const PARTINGS = { ':': /(?<!\d):(?!\/\/)|:(?![\d/])/, ' - ': / [-–—] / }

export const withoutBullet = (text: string): string => withoutMarkup(text).trim().replace(BULLET, '')

/** A line in two at its first separator, if it has text on both sides of one. */
export function halvesOf(text: string, separator: ':' | ' - '): [string, string] | null {
  const match = PARTINGS[separator].exec(text)
  const [before, after] = match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : []
  return before && after && isFilled(before) && isFilled(after) ? [before.trim(), after.trim()] : null
}

/** The category that a line such as "Animals:", "# Animals" or "Category: Animals" announces. */
export function markedHeading(text: string): string | undefined {
  if (text.length > LONGEST_HEADING) return undefined
  const [label = '', name = ''] = halvesOf(text, ':') ?? []
  const role = label ? roleOf(label) : undefined
  if (role?.role === 'category' && role.isSure && !roleOf(name)) return name
  return MARKED_HEADING.exec(text)?.slice(1).find(Boolean)?.replace(/:$/, '')
}

/** One phrase a line, under any headings. `skipped` has the lines of titles and notes. */
export function listRows(lines: string[], separator: ListSeparator): { rows: Row[]; skipped: number[] } {
  const all = splitRows(lines, null).map((row) => ({ ...row, text: row.cells[0]?.trim() ?? '' }))
  const isBlank = (line: number) => !isFilled(lines[line - 1])
  const isRule = (line: number) => /^\s*[-=_*]{3,}\s*$/.test(lines[line - 1] ?? '')
  const hasBullet = (index: number) => BULLET.test(all[index]?.text ?? '')
  const isBulleted = shareOf(all, ({ text }) => BULLET.test(text)) >= 0.5
  const opensBlock = ({ line, text }: (typeof all)[number]) =>
    isBlank(line - 1) && !isBlank(line + 1) && isUsualCategory(text)
  const hasBlocks = all.filter(opensBlock).length > 1

  const rows: Row[] = []
  const skipped: number[] = []
  let heading: { name: string; line: number; isUsed: boolean } | undefined
  const closeSection = () => heading && !heading.isUsed && skipped.push(heading.line)

  for (const [index, row] of all.entries()) {
    const { line, text, problem } = row
    if (isRule(line)) continue
    const leadsBullets = isBulleted && !hasBullet(index) && hasBullet(index + 1)
    const isBareHeading = leadsBullets || isRule(line + 1) || (hasBlocks && opensBlock(row))
    const isTitle = index === 0 && all.length > 2 && TITLE_WORDS.test(text) && (isBlank(line + 1) || isBareHeading)
    const isAtEdge = rows.length === 0 || index >= all.length - 3
    const isSetOff = text.includes(':') || isBlank(rows.length === 0 ? line + 1 : line - 1)
    const name =
      markedHeading(text) ?? (isBareHeading && (line === 1 || isBlank(line - 1) || leadsBullets) ? text : undefined)

    if (isTitle || text.startsWith('//') || (name === undefined && isAtEdge && isSetOff && isRemark(text)))
      skipped.push(line)
    else if (name !== undefined && !problem) {
      closeSection()
      const isCategory = name.length <= 40 && (isUsualCategory(name) || !(TITLE_WORDS.test(name) || isRemark(name)))
      heading = isCategory ? { name, line, isUsed: false } : undefined
      if (!isCategory) skipped.push(line)
    } else {
      const phrase = withoutBullet(text).replace(/^'(?='*[=+\-@])/, '')
      const cells = (separator && halvesOf(phrase, separator)) ?? [phrase]
      rows.push({ line, cells, section: heading?.name, problem })
      if (heading) heading.isUsed = true
    }
  }
  closeSection()
  return { rows, skipped }
}
