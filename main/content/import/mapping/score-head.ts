import { filledIn, isFilled, shareOf, type Row } from '../readers/grid'
import {
  countTitleWords,
  headingOf,
  isPlainlyHeader,
  isSure,
  isUsualCategory,
  keyOf,
  namesAnswers,
  namesCategories,
  usesIn,
} from './headings'
import { SURE, weigh } from './score'

const isNumeric = (cell: string): boolean => /^\s*#?\d[\d\s.,:/-]*$/.test(cell)
const countWords = (cell: string): number => cell.trim().split(/\s+/, 10).length
const caseOf = (cell: string): string =>
  cell === cell.toLowerCase() ? 'lower' : cell === cell.toUpperCase() ? 'upper' : 'mixed'

/** "Pop quiz" could be a puzzle, so one title word is not enough. */
export function scoreTitle([first, ...rest]: Row[]): number {
  if (!first || rest.length === 0 || first.cells.some(isUsualCategory)) return 0
  const [text, isAlone] = [first.cells.join(' '), filledIn(first).length === 1]
  const words = countTitleWords(text)
  const gaps = rest.map(({ line }, index) => line > (rest[index - 1] ?? first).line + 1)
  const isSetOff = gaps[0] === true && gaps[1] === false
  const isOnlyGap = isAlone && rest.length > 2 && gaps.lastIndexOf(true) === 0
  const isOdd =
    isAlone && rest.length > 3 && countWords(text) > 1 && rest.every(({ cells }) => countWords(cells.join(' ')) === 1)
  return words > 1 || (words > 0 && (isSetOff || isOdd))
    ? SURE
    : weigh([1.3, isOnlyGap], [0.7, isOdd], [1.2, /^\W*wheel of fortune\b.*\w/i.test(text)])
}

/** How far a cell differs from all those below it, as an unknown heading would. */
function oddness(cell: string, below: string[], isOfSingleWords: boolean): number {
  if (below.length > 1 && below.every(isNumeric)) return SURE
  if (below.length < 3) return 0
  const cases = new Set(below.map(caseOf))
  const allRecur = below.every((each) => below.indexOf(each) !== below.lastIndexOf(each))
  const standsOut = cases.size === 1 && !cases.has(caseOf(cell)) && countWords(cell) <= 2
  const arePhrases = below.every((each) => countWords(each) > 1)
  return weigh(
    [0.8, standsOut],
    [0.9, isOfSingleWords && arePhrases],
    [0.6, isOfSingleWords && allRecur && !arePhrases],
  )
}

/** Asked only of a table's first row, since "Title,CLUE" and "Thing,PUZZLE" are puzzles. */
export function scoreHeader(row: Row, below: Row[]): number {
  if (isPlainlyHeader(row.cells)) return SURE
  const others = below.filter(({ cells }) => cells.join() !== row.cells.join())
  const columns = row.cells.flatMap((cell, index) => {
    const cells = others.map(({ cells }) => cells[index]?.slice(0, 200) ?? '').filter(isFilled)
    return isFilled(cell) ? { cell, heading: headingOf(cell), cells } : []
  })
  const headings = columns.map(({ heading }) => heading)
  const areAllKnown = headings.every(Boolean)
  const isData = ({ cell, heading, cells }: (typeof columns)[number]) =>
    isNumeric(cell) ||
    (cell.length < 60 && cells.some((each) => keyOf(each) === keyOf(cell))) ||
    (isUsualCategory(cell) &&
      !(areAllKnown && headings.some(isSure)) &&
      (!heading || shareOf(cells, isUsualCategory) > 0.3))
  const isOfSingleWords = columns.length > 1 && columns.every(({ cell }) => countWords(cell) === 1)
  // "Movie" or "Song" heads a column of them, unless other categories stand below it.
  const headsItsKind = ({ cell, cells }: (typeof columns)[number]) =>
    isOfSingleWords &&
    cells.length > 2 &&
    isUsualCategory(cell) &&
    !cells.some(isUsualCategory) &&
    headings.some(Boolean)
  if (columns.some((column) => isData(column) && !headsItsKind(column))) return 0

  // "Shape,Round" is a puzzle, unless the cells below it name rounds.
  const namesRounds = columns.some(
    ({ heading, cells }) => heading === 'round' && cells.some((each) => isNumeric(each) || usesIn(each)),
  )
  const isLoneHeading = namesAnswers(headings[0]) && headings[0] !== 'row'
  if (headings.some(isSure) || namesRounds || (areAllKnown && (columns.length > 1 || isLoneHeading))) return SURE
  const odd = columns.reduce((sum, { cell, cells }) => sum + oddness(cell, cells, isOfSingleWords), 0)
  if (columns.length === 1) return odd < 1 && caseOf(columns[0]?.cells[0] ?? '') !== 'mixed' ? odd : 0
  return odd + weigh([0.7, below.length > 1 && headings.some(namesCategories)], [0.7, columns.some(headsItsKind)])
}
