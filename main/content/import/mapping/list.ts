import { withoutStyling } from '../readers/cell-text'
import { HEAD_ROWS, isFilled, putCell, shareOf, type Row } from '../readers/grid'
import { countTitleWords, headingOf, isPlainlyHeader, isRemark, isUsualCategory, keyOf, usesIn } from './headings'

const SIGN = /^(?:[-*+–—>]\s+(?:\[[ x]\]\s+)?|[•◦▪‣·●○■]\s*)/
const NUMBER = /^\(?(\d{1,6})(?:([.)])(?:\s+|(?=\p{L}))|(?::|\s-)\s+)/u
const MARKED_HEADING = /^(?:#+\s+(.+)|\[(.+)\]|[=*-]{2,}\s*([^=*]*[^=*\s-])\s*[=*-]{2,}:?|([^:]+):)$/
const LONGEST_HEADING = 80

/** Sentences hold these too, so a line is split at its first alone. A colon in a time or an address does not count. */
const HALVING = new Map([
  [':', /(?<!\d):(?!\/\/)|:(?![\d/])/],
  [' - ', / [-–—] /],
  ['? ', /(?<=\?) /],
  [' (', / \((?=[^()]+\)$)/],
])

export const isListSeparator = (separator: string | null): boolean => separator === null || HALVING.has(separator)

const plain = (text: string): string => withoutStyling(text).trim()

/** Removes a number only if it is small and ends in "." or ")", or is in a sequence, so "2001: A Space…" is kept. */
export function withoutBullets(lines: string[]): string[] {
  const texts = lines.map(plain)
  const numbered = texts.flatMap((text, index) => {
    const match = NUMBER.exec(text)
    return match ? { index, number: Number(match[1]), hasStop: match[2] !== undefined } : []
  })
  const bare = texts.map((text) => text.replace(SIGN, ''))
  for (const [place, { index, number, hasStop }] of numbered.entries()) {
    const isInRun = numbered[place - 1]?.number === number - 1 || numbered[place + 1]?.number === number + 1
    const mayBeYear = !hasStop && number > 999 && number > lines.length
    if ((hasStop && number < 100) || (isInRun && !mayBeYear)) bare[index] = texts[index]?.replace(NUMBER, '') ?? ''
  }
  return bare
}

/** Both sides must have words: "Catch - 22" has no category. */
function halvesOf(text: string, separator: string | null): string[] {
  const match = HALVING.get(separator ?? '')?.exec(text)
  const [before = '', after = ''] = match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : []
  const isPair =
    /\p{L}/u.test(before) &&
    (/\p{L}/u.test(after) || (isFilled(after) && (isUsualCategory(before) || headingOf(before))))
  return isPair ? [before.trim(), after.trim().slice(0, separator === ' (' ? -1 : undefined)] : [text]
}

/** The category that a line such as "Animals:", "# Animals" or "Category: Animals" announces. */
function markedHeading(text: string): string | undefined {
  if (text.length > LONGEST_HEADING) return undefined
  const [label = '', name] = halvesOf(text, ':')
  if (name && (headingOf(label) === 'category' || /^(topic|theme)$/i.test(label)) && !headingOf(name)) return name
  return MARKED_HEADING.exec(text)?.slice(1).find(Boolean)?.replace(/:$/, '')
}

export interface Listing {
  rows: Row[]
  headings?: string[]
  /** The lines of titles and notes. */
  skipped: number[]
  /** The lines that were taken for headings only because of their position, and so may be puzzles. */
  unmarked: number[]
}

/** Blocks such as "Category: Thing" and "Answer: Top hat". Each label is a column, and one that comes again starts a row. */
function labelledBlocks(all: Row[], phrases: string[]): Listing | undefined {
  const pairOf = (phrase: string) => halvesOf(phrase.replace(/^Q:/, 'Question:').replace(/^A:/, 'Answer:'), ':')
  const labels = phrases.slice(0, HEAD_ROWS).map((phrase) => pairOf(phrase).slice(0, -1).join())
  if (!isPlainlyHeader(labels) || shareOf(labels, headingOf) <= 0.7) return undefined

  const columns = new Map<string, number>()
  const listing = { rows: [] as Row[], headings: [] as string[], skipped: [] as number[], unmarked: [] }
  for (const [index, { line }] of all.entries()) {
    const [label = '', value] = pairOf(phrases[index] ?? '')
    if (value === undefined || !headingOf(label)) {
      listing.skipped.push(line)
      continue
    }
    const column = columns.get(keyOf(label)) ?? listing.headings.push(label) - 1
    columns.set(keyOf(label), column)
    let row = listing.rows.at(-1)
    // The new row keeps the labels above this one, so that several answers can share a category.
    if (!row || isFilled(row.cells[column]))
      listing.rows.push((row = { line, cells: row?.cells.slice(0, column) ?? [] }))
    putCell(row, column, value)
  }
  return listing
}

/** In "Fruit: apple, pear, plum" each is an answer. A few such lines among others are phrases. */
function withSeriesSplit(rows: Row[]): Row[] {
  const isSeries = ({ cells }: Row) => /^(?:[^,]{1,25}, ){2,50}[^,]{1,25}$/.test(cells[1] ?? '')
  if (rows.length < 2 || shareOf(rows.slice(0, HEAD_ROWS), isSeries) < 0.8) return rows
  return rows.map((row) => ({
    ...row,
    cells: row.cells.flatMap((cell, column) => (column > 0 && cell.length < 1500 ? cell.split(', ') : cell)),
  }))
}

/** Reads rows of one cell as a list that someone typed, with bullets, headings and notes. */
export function readList(all: Row[], separator: string | null): Listing {
  const texts = all.map(({ cells }) => plain(cells[0] ?? ''))
  const phrases = withoutBullets(texts)
  const labelled = separator === ':' && labelledBlocks(all, phrases)
  if (labelled) return labelled

  const isBulleted = (index: number) => phrases[index] !== texts[index]
  const hasBullets = shareOf([...texts.keys()], isBulleted) >= 0.5
  const hasGapAbove = (index: number) => all[index]?.line !== (all[index - 1]?.line ?? -1) + 1
  const isRule = (index: number) => /^[-=_*]{3,}$/.test(texts[index] ?? '')
  const isInCapitals = (index: number) => !/\p{Ll}/u.test(texts[index] ?? '')
  const opensBlock = (index: number) =>
    hasGapAbove(index) &&
    !hasGapAbove(index + 1) &&
    (isUsualCategory(texts[index] ?? '') || (isInCapitals(index) && !isInCapitals(index + 1)))
  const hasBlocks = [...texts.keys()].filter(opensBlock).length > 1

  const listing: Listing = { rows: [], skipped: [], unmarked: [] }
  let section: { names: string[]; line: number; isSure: boolean; isUsed: boolean } | undefined
  function closeSection(): void {
    if (section && !(section.isUsed && section.isSure))
      listing[section.isUsed ? 'unmarked' : 'skipped'].push(section.line)
    section = undefined
  }

  for (const [index, row] of all.entries()) {
    if (isRule(index)) continue
    const text = texts[index] ?? ''
    const isUnderlined = isRule(index + 1) && !hasGapAbove(index + 1) && hasGapAbove(index)
    const isBare =
      (hasBullets && !isBulleted(index) && isBulleted(index + 1)) || isUnderlined || (hasBlocks && opensBlock(index))
    const isRound =
      /round|toss/i.test(text) && /\S[ -]/.test(text) && usesIn(text) !== undefined && index < all.length - 1
    const marked = markedHeading(text)
    const name = row.problem ? undefined : (marked ?? (isBare || isRound ? text : undefined))
    const isFirst = listing.rows.length === 0
    const isSetOff = hasGapAbove(isFirst ? index + 1 : index) || isRule(index - 1)
    // In a list of "Category: answer" lines, "Author:" may be a category.
    const isNote = () =>
      /^author\s*:/i.test(text) ? isSetOff || separator !== ':' : (isSetOff || text.includes(':')) && isRemark(text)

    if (name !== undefined && !text.startsWith('//')) {
      closeSection()
      const isCategory = name.length <= 40 && (isUsualCategory(name) || !(countTitleWords(name) || isRemark(name)))
      if (isCategory)
        section = {
          names: [name],
          line: row.line,
          isSure: marked !== undefined || isUsualCategory(name) || (isRound && /\d/.test(name)),
          isUsed: isRound,
        }
      else listing.skipped.push(row.line)
    } else if (text.startsWith('//') || ((isFirst || index >= all.length - 3) && isNote()))
      listing.skipped.push(row.line)
    else {
      const cells = halvesOf(phrases[index] ?? '', separator)
      listing.rows.push({ ...row, cells, sections: section?.names ?? row.sections })
      if (section) section.isUsed ||= cells.length === 1 || !isUsualCategory(cells[0] ?? '')
    }
  }
  closeSection()
  return { ...listing, rows: withSeriesSplit(listing.rows) }
}
