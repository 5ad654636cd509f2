import type { Separator } from '@shared/importing'
import { withoutBullet } from './cell-text'
import { filledIn, HEAD_ROWS, shareOf, type Row } from './draft'
import { isRemark, isUsualCategory, roleOf } from './headings'
import { halvesOf, isLabelled, markedHeading } from './list'
import { splitRows } from './records'
import { isPlainlyHeader } from './table-body'

const LINES_SAMPLED = 300
const LONGEST_SAMPLE = 5000

/** The rarest in ordinary text come first. */
const CELL_SEPARATORS = ['\t', '|', ';', ','] as const

export interface SeparatorGuess {
  separator: Separator | null
  doubt?: string
}

/** For commas or semicolons that look like punctuation. Only well-known categories prove that they are not. */
function guessInProse(separator: Separator, split: string[][], share: number, name: string): SeparatorGuess {
  const sides = [split.map((cells) => withoutBullet(cells[0] ?? '')), split.map((cells) => cells.at(-1) ?? '')]
  const usual = Math.max(...sides.map((side) => shareOf(side, isUsualCategory)))
  if (usual * share > 0.5) return { separator }

  const hasCategories = usual > 0 || sides.some((side) => new Set(side).size <= side.length * 0.6)
  const isExpected = share > 0.9 && (separator === ';' || /\.csv$/i.test(name))
  if (isExpected || (hasCategories && share > 0.75))
    return { separator, doubt: `Each line was split at "${separator}", though it may be one phrase.` }
  const doubt = `Each line was taken for one phrase, though "${separator}" may part a category from its answer.`
  return { separator: null, ...((hasCategories || share > 0.75) && { doubt }) }
}

function isHeader(row: Row): boolean {
  return isPlainlyHeader(row) || (filledIn(row).length > 1 && filledIn(row).every(roleOf))
}

export function guessSeparator(lines: string[], name: string): SeparatorGuess {
  const sample: string[] = []
  for (const line of lines) if (/\S/.test(line) && sample.push(line.slice(0, LONGEST_SAMPLE)) === LINES_SAMPLED) break

  if (isLabelled(sample)) return { separator: ':' }

  const trials = CELL_SEPARATORS.map((separator) => {
    const all = splitRows(sample, separator)
    // A tab in an indent or after a bullet does not separate cells.
    const isSplit = ({ cells }: Row) =>
      cells.length > 1 && (separator !== '\t' || cells.slice(0, -1).some((cell) => withoutBullet(`${cell} x`) !== 'x'))
    const rows = all.filter(({ cells }) => !isRemark(cells[0] ?? ''))
    const titles = Math.min(Math.max(0, rows.findIndex(isSplit)), Math.floor(rows.length / 3))
    const split = rows.filter(isSplit).map(({ cells }) => cells)
    return {
      separator,
      split,
      share: shareOf(rows.slice(titles), isSplit),
      headerLine: all.slice(0, HEAD_ROWS).find(isHeader)?.line ?? 0,
    }
  })
  const [headed] = trials.filter(({ headerLine }) => headerLine > 0).sort((a, b) => a.headerLine - b.headerLine)
  if (headed) return { separator: headed.separator }

  const most = Math.max(...trials.map(({ share }) => share))
  const best = trials.find(({ share }) => share >= 0.5 && share >= most * 0.75)
  // In a sentence, a space follows a comma, unless it is in a number.
  const isProse = (cells: string[]) => cells.slice(1).every((cell) => /^( |\d{3}\b)/.test(cell))
  const isPunctuation = best && ',;'.includes(best.separator) && shareOf(best.split, isProse) > 0.5
  if (best && !isPunctuation) return { separator: best.separator }

  const phrases = sample.filter((line) => !markedHeading(line.trim()) && !isRemark(line)).map(withoutBullet)
  const [parted] = ([':', ' - '] as const)
    .map((separator) => ({
      separator,
      split: phrases.map((line) => halvesOf(line, separator)).filter((each) => !!each),
    }))
    .filter(
      ({ split }) => split.length > phrases.length / 2 || shareOf(split, ([before]) => isUsualCategory(before)) >= 0.5,
    )
    .sort((a, b) => b.split.length - a.split.length)
  if (parted && parted.split.length >= (best?.split.length ?? 0)) return { separator: parted.separator }
  return best ? guessInProse(best.separator, best.split, best.share, name) : { separator: null }
}
