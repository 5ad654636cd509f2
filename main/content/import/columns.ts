import type { ImportChoices } from '@shared/importing'
import { isFilled, shareOf, type Row } from './draft'
import { bestFor, isGrade, isUsualCategory, keyOf, roleOf, usesIn } from './headings'

const COLUMNS_PROFILED = 100
const BOARD_TILES = 52
/** The first column is usually the categories. To be taken for the answers, it must be this many characters longer. */
const LEAD = 2

export interface Columns {
  answer: number
  category: number | null
  round: number | null
  alphabet: number | null
  /** Columns that hold phrases but are not imported. */
  unused: number[]
  doubt: string | null
}

/** Not a number, a date, a code or an address. */
const isWording = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^(https?:|\S+@\S+$|[a-z]{0,3}[-_#]?\d[\w:.+-]*$|(true|false|yes|no|n\/a)$)/i.test(cell)

/** What a column's cells are like, each as a share from 0 to 1. */
function profileOf(sample: Row[], column: number) {
  const cells = sample.map((row) => row.cells[column]?.trim().slice(0, 200) ?? '').filter(isFilled)
  const variety = new Set(cells.map((cell) => cell.toLowerCase())).size / Math.max(1, cells.length)
  const usual = shareOf(cells, isUsualCategory)
  const filled = cells.length / Math.max(1, sample.length)
  const length = cells.reduce((sum, cell) => sum + (cell.length > BOARD_TILES ? 0 : cell.length), 0)
  const meanLength = length / Math.max(1, cells.length)
  const capitals = shareOf(cells, (cell) => cell === cell.toUpperCase())
  const grades = shareOf(cells, isGrade)
  return {
    column,
    variety,
    usual,
    capitals,
    mayBeAnswers: variety > 0.8 && filled > 0.8 && grades === 0 && length > 0,
    isText: shareOf(cells, isWording) >= 0.5,
    isRound: shareOf(cells, usesIn) >= 0.8,
    asAnswer:
      2 * variety + 2 * filled - 3 * usual - grades + capitals / 2 + (meanLength + (column > 0 ? LEAD : 0)) / 25,
    asCategory: 3 * usual + filled - variety - 2 * grades,
  }
}

type Profile = ReturnType<typeof profileOf>

function isClearPair(answer: Profile, category: Profile, areAlone: boolean): boolean {
  return category.usual >= answer.usual + 0.3 || (areAlone && category.variety <= answer.variety - 0.3)
}

/** Clues and remarks are text too. If several columns could be the answers, the one nearest the categories wins. */
function guessAnswers(likeliest: Profile, texts: Profile[], categories?: Profile) {
  const rivals = texts.filter((each) => {
    const isAlike = each.usual <= likeliest.usual + 0.3 && each.capitals > likeliest.capitals - 0.5
    return each.mayBeAnswers && isAlike && each !== categories && each !== likeliest
  })
  const distance = ({ column }: Profile) =>
    categories && categories.usual >= 0.3 ? Math.abs(column - categories.column) : 0
  const [guess] = [likeliest, ...rivals].sort((a, b) => distance(a) - distance(b))
  return { guess, hasRival: rivals.length > 0 }
}

/** The host's choices come first, then the header, and then what the cells are like. */
export function chooseColumns(header: string[], sample: Row[], width: number, choices: ImportChoices): Columns {
  const roles = header.map(roleOf)
  const named = (role: 'answer' | 'category' | 'round', ...taken: (number | null | undefined)[]) =>
    bestFor(
      role,
      roles.map((each, column) => (taken.includes(column) ? undefined : each)),
    )?.column
  const profiles = Array.from({ length: Math.min(width, COLUMNS_PROFILED) }, (_, column) => profileOf(sample, column))
  const texts = profiles.filter(({ column, isText, isRound }) => {
    return isText && !isRound && !['other', 'round'].includes(roles[column]?.role ?? '')
  })
  const best = (score: 'asAnswer' | 'asCategory', taken?: number | null) =>
    texts.filter(({ column }) => column !== taken).sort((a, b) => b[score] - a[score] || b.column - a.column)[0]

  let answer = choices.answerColumn ?? named('answer', choices.categoryColumn)
  let category = choices.categoryColumn === undefined ? named('category', answer) : choices.categoryColumn
  const likeliest = answer === undefined ? best('asAnswer', category) : undefined
  const beside = profiles[category ?? best('asCategory', likeliest?.column)?.column ?? -1]
  const { guess: guessedAnswer, hasRival } = likeliest ? guessAnswers(likeliest, texts, beside) : {}
  answer ??=
    guessedAnswer?.column ?? profiles.find(({ column, isRound }) => column !== category && !isRound)?.column ?? 0

  // Under a header, a column that is not called a category must look like one.
  const likely = category === undefined ? best('asCategory', answer) : undefined
  const isLikely =
    likely && (!roles[answer] || likely.usual >= 0.3 || likely.asCategory >= 0.5 || choices.answerColumn !== undefined)
  const guessedCategory = isLikely ? likely : undefined
  if (category === undefined) category = guessedCategory?.column ?? null

  const isSpare = (column: number) => column !== answer && column !== category
  const round =
    named('round', answer, category) ?? profiles.find((each) => each.isRound && isSpare(each.column))?.column
  const alphabet = header.findIndex((heading, column) => keyOf(heading) === 'alphabet' && isSpare(column))

  const [ofAnswer, ofCategory] = [profiles[answer], profiles[category ?? -1]]
  const isClear =
    ofAnswer && ofCategory && isClearPair(ofAnswer, ofCategory, texts.length === 2 && roles[answer]?.role !== 'answer')
  const isGuess = guessedCategory ?? (texts.length > (category === null ? 1 : 2) ? guessedAnswer : undefined)
  const categories = category === null ? '' : ` and column ${category + 1} for the categories`
  const isChosen = choices.answerColumn !== undefined && texts.length <= 2
  const doubt =
    (hasRival || (isGuess && !isClear)) && !isChosen
      ? `The columns are ambiguous: column ${answer + 1} was taken for the answers${categories}.`
      : null
  const unused = texts.flatMap(({ column, mayBeAnswers }) => (mayBeAnswers && isSpare(column) ? column : []))
  return { answer, category, unused, round: round ?? null, alphabet: alphabet < 0 ? null : alphabet, doubt }
}
