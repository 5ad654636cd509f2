import { SEPARATORS } from '@shared/importing'
import { BOARD_COLUMNS } from '@shared/vocabulary'
import { Problem } from '../../../common/problem'
import { cellText } from '../readers/cell-text'
import { filledIn, isFilled, shareOf, type Row } from '../readers/grid'
import { isPlainlyHeader, isRemark } from './headings'
import { profilesOf } from './profile'
import { bestFirst, ramp, SURE, weigh, type Scored } from './score'
import { isPunctuation, ROWS_SAMPLED, rowsOf, tableOf } from './table'

/** The rarer a mark is in ordinary text, the likelier it is to be a separator. */
const PRIORS: Record<string, number> = {
  '\t': 3.75,
  '|': 3.4,
  ';': 2.75,
  ',': 2.1,
  ':': 2,
  ' - ': 2,
  ' ': 1.6,
  ' (': 1.1,
  '? ': 0.5,
  '/': 1.1,
  '  ': 1.1,
}
const OWN_MARK_PRIOR = 3.25
const OWN_MARK =
  /(?!\\n|\|\|)[^\p{L}\p{M}\p{N}\p{Sc}\p{ExtPict}\s'"‘’“”„«».,;!?¡¿&()%°…–—\ufffd[\]-]{1,8}|-+>|--+| {2}/gu
const ROW_BREAK = /\\n|[/|\\#~_^*@+=]{1,3}/g
const LONGEST_LINE = 2000
const LONGEST_SAMPLE = 100_000

/** The match that the most texts have, and the share that have it. One that comes once is no mark. */
function commonest(texts: string[], pattern: RegExp): [string, number] {
  const counts = new Map<string, number>()
  for (const text of texts)
    for (const mark of new Set(text.match(pattern))) counts.set(mark, (counts.get(mark) ?? 0) + 1)
  const [mark = '', count = 0] = bestFirst([...counts])[0] ?? []
  return [mark, count > 1 ? count / texts.length : 0]
}

export function scoreRowBreaks(answers: string[]): Scored<string | null> {
  const [mark, share] = commonest(answers, ROW_BREAK)
  const marked = answers.filter((answer) => answer.includes(mark))
  const isRow = (text: string) => isFilled(text) && text.trim().length <= BOARD_COLUMNS
  const fits = shareOf(marked, (answer) => answer.split(mark).every(isRow))
  // "He/she" is one row.
  const isSetOff = shareOf(marked, (answer) => mark !== '/' || / \/|\/ |^\P{Ll}* \P{Ll}*$/u.test(answer))
  return [
    [null, 1],
    [mark, ramp(share, 0.1, 0.5) * ramp(fits, 0.4, 0.8) * (0.8 + 0.8 * isSetOff)],
  ]
}

function scoreSeparator(lines: string[], separator: string | null, fileName: string): number {
  const listing = rowsOf({ rows: [], lines }, separator)
  const { header, body, scores } = tableOf(listing, { separator })
  const profiles = profilesOf({ header, body, isList: true })
  if (separator === null) {
    const { fits = 1, capitals = 0, cells = [] } = profiles[0] ?? {}
    const hasRowBreaks = scoreRowBreaks(cells).some(([, score]) => score > 1.5)
    return 0.25 + fits + (hasRowBreaks ? capitals / 2 : 0)
  }
  // A tab in an indent or after a bullet does not separate cells.
  const isSplit = ({ cells }: Row) => cells.slice(0, -1).some((cell) => separator !== '\t' || /\p{L}|\d$/u.test(cell))
  const rows = listing.rows.filter(({ cells }) => !isRemark(cells[0] ?? ''))
  const titles = Math.min(Math.max(0, rows.findIndex(isSplit)), Math.floor(rows.length / 3))
  // In a sentence, a space follows a comma, unless it is in a number.
  const isProse = ({ cells }: Row) => cells.slice(1).every((cell) => /^( |\d{3}\b)/.test(cell))
  const inProse = isPunctuation(separator) && shareOf(rows.filter(isSplit), isProse) > 0.5
  const priorInProse = separator === ';' || /\.csv$/i.test(fileName) ? 1.5 : 0.8
  const prior = inProse ? priorInProse : (PRIORS[separator] ?? OWN_MARK_PRIOR)
  const groups = Math.max(
    ...profiles.flatMap(({ usual, recurs, asks }) => [2 * usual, 0.75 * recurs, inProse ? 0 : 2 * asks]),
  )
  const isHeaded = header !== null && filledIn(header).length > 1 && scores.hasHeader >= SURE
  return weigh(
    [prior + groups, shareOf(rows.slice(titles), isSplit)],
    [SURE, isHeaded],
    [SURE, isPlainlyHeader(header?.cells ?? [])],
  )
}

/** Each separator is tried on the first lines. */
export function scoreSeparators(all: string[], fileName: string): Scored<string | null> {
  const lines: string[] = []
  let size = 0
  for (const line of all) {
    if (isFilled(line) || isFilled(lines.at(-1))) lines.push(line.slice(0, LONGEST_LINE))
    if (lines.length === ROWS_SAMPLED || (size += Math.min(line.length, LONGEST_LINE)) > LONGEST_SAMPLE) break
  }
  const texts = lines.filter(isFilled).map((line) => cellText(line).replace(/^\W+/, ''))
  const [own, share] = commonest(texts, OWN_MARK)
  const isCounted = texts.length > 2 && texts.every((text) => /^\S+ \d+$/.test(text))
  const rarer = [
    share >= 0.5 && own,
    isCounted && ' ',
    ...['? ', ' ('].filter((mark) => texts.some((text) => text.includes(mark))),
  ]
  return [...new Set([null, ...SEPARATORS, ...rarer.filter((mark) => mark !== false)])].map((separator) => {
    try {
      return [separator, scoreSeparator(lines, separator, fileName)]
    } catch (error) {
      // Past a limit, it is chosen only so that the limit is named.
      if (error instanceof Problem) return [separator, 2]
      throw error
    }
  })
}
