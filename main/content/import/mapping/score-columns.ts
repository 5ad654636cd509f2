import type { ColumnRole, ImportChoices } from '@shared/importing'
import { ROW_LENGTHS } from '@shared/vocabulary'
import { isSure, namesAnswers, type Heading } from './headings'
import type { Profile } from './profile'
import { bestFirst, CLOSE, ramp, weigh, type Scored } from './score'

type ByHeading<Value> = Partial<Record<Heading | 'none', Value>>

const AS_ANSWER: ByHeading<number> = { answer: 5, puzzle: 4, phrase: 3, row: 3, label: 2, none: 0, plain: 0 }
const AS_CATEGORY: ByHeading<number> = { category: 5, topic: 2.5, clue: 1, label: 0.5, plain: 0.5, none: 0.5, hint: -1 }
const SPARE_ROLES: ByHeading<ColumnRole> = {
  clue: 'hint',
  hint: 'hint',
  note: 'note',
  other: 'skip',
  alphabet: 'alphabet',
}
const UNLIKELY = -4

/** Only so many columns are tried as the answers, so that a wide table costs little more than a narrow one. */
const ANSWERS_TRIED = 12

/** How much a column reads as a clue to another: it asks, it is long and the other far shorter, or it defines a word. */
const asClue = (clue: Profile, answer: Profile): number =>
  Math.max(
    clue.asks,
    Math.min(1, 3 * clue.long),
    ramp(clue.length, 18, 30) * ramp(clue.length / answer.length, 2, 3.5),
    answer.single * (1 - answer.groups) * (1 - clue.single) * clue.lower * ramp(clue.length / answer.length, 2, 3),
  )

const asCategory = ({ heading, groups, isText, filled, length }: Profile): number =>
  isText || heading === 'category'
    ? (AS_CATEGORY[heading ?? 'none'] ?? UNLIKELY) + weigh([1.5, groups], [0.5, filled - 1], [-0.001, length])
    : UNLIKELY

function asAnswer(answer: Profile, texts: Profile[]): number {
  const { heading, fits, filled, usual, recurs, asks, capitals, column, length } = answer
  // On flash cards the "answer" is often a definition, which no board can hold.
  const areReversed =
    texts.some((each) => each.heading === 'answer' && each.fits < 0.5) &&
    texts.some((each) => each.heading === 'clue' && each.asks < 0.5)
  const own =
    (areReversed && /^(answer|clue)$/.test(heading ?? '') ? 0 : (AS_ANSWER[heading ?? 'none'] ?? UNLIKELY)) +
    weigh([2, filled], [1.5, fits - usual - asks], [-1, recurs], [0.6, capitals])
  const others = texts.filter((each) => each !== answer && each.heading !== 'other')
  const category = others.length > 1 ? others.find((each) => asCategory(each) > 1.25) : undefined
  const rival = others.find((each) => each !== category)
  if (!rival) return own
  const clue = own + 1.3 * asClue(rival, answer)
  if (category)
    return clue + weigh([0.2, Math.abs(column - category.column) === 1], [0.25, ramp(rival.length / length, 1.2, 2)])
  // Most lists put the category first. One that puts the phrase first shows it by its length.
  return clue + (column > rival.column ? 0.3 : ramp(length - rival.length, 2, 6) * (1 - asClue(answer, rival)))
}

/** Above 0 where neighbouring columns look like the board's rows: short, with the last ones often empty. */
export function scoreAsRows(columns: Profile[]): number {
  const [first, last] = [columns[0], columns.at(-1)]
  if (!first || !last || first === last || last.column - first.column >= ROW_LENGTHS.length) return UNLIKELY
  if (columns.some(({ fitsRow, heading }) => fitsRow < 0.95 || heading) || columns.every(({ single }) => single > 0.8))
    return UNLIKELY
  return weigh([-0.75, 1], [0.2, first.capitals * last.capitals], [0.7, last.filled < 0.9], [0.4, columns.length > 2])
}

/** The roles of the columns beside the answers, and the first column whose role is only a guess. */
function rolesAround(answers: Profile[], role: ColumnRole, profiles: Profile[], chosen?: number | null) {
  const spare = profiles.filter((each) => !answers.includes(each))
  const [[likeliest, score = 0] = []] = bestFirst(spare.map((each) => [each, asCategory(each)]))
  const category =
    chosen === undefined ? (score > 0 ? likeliest : undefined) : spare.find(({ column }) => column === chosen)
  const isClue = (each: Profile) => answers.some((answer) => asClue(each, answer) > 0.3)
  const roles: ColumnRole[] = profiles.map((each) => (answers.includes(each) ? role : 'skip'))
  const guessed: number[] = []

  for (const each of spare) {
    const { column, heading, title, isText, isRound, filled } = each
    const named = SPARE_ROLES[heading ?? 'none']
    // Objects in one list may have the category under different keys.
    if (each === category || (heading === 'category' && category && filled + category.filled <= 1)) {
      roles[column] = 'category'
      if (title && !heading && each.usual < 0.3 && !isClue(each) && namesAnswers(answers[0]?.heading))
        guessed.push(column)
    } else if (heading === 'round' || (isRound && !heading)) roles[column] = roles.includes('round') ? 'skip' : 'round'
    else if (named) roles[column] = named
    else if (isText) {
      const isHint = each.groups <= 0.5 && !roles.includes('hint') && (!title || isClue(each))
      roles[column] = isHint ? 'hint' : 'note'
      if (!isHint || !isClue(each)) guessed.push(column)
    }
  }
  return { roles, guessed: guessed[0] }
}

const mayBeAnswers = ({ isText, heading }: Profile): boolean => isText || (isSure(heading) && namesAnswers(heading))

/** For several answers to a row. `isCounted` is true where a column gives their number. */
export function scoreSeveral(profiles: Profile[], isCounted: boolean): Scored<ColumnRole[]> {
  const rolesWith = (answers: Profile[]) => rolesAround(answers, 'answer', profiles).roles
  const texts = profiles.filter(mayBeAnswers)
  const named = texts.filter(({ heading }) => namesAnswers(heading))
  if (named.length > 1) return [[rolesWith(named), 1]]
  const category = texts.find(({ groups }) => groups > 0.5) ?? texts[0]
  const score = weigh([1.3, (category?.cells.length ?? 0) > 1], [1.5, isCounted || (category?.groups ?? 0) > 0.5])
  return [
    [rolesWith(texts.filter((each) => each !== category)), score],
    [rolesWith(texts), 1],
  ]
}

/** Columns such as "Line 1" and "Line 2" make one answer. So do two that are never filled in the same row. */
function arePartners(a: Profile, b: Profile): boolean {
  if (a.heading === 'row') return b.heading === 'row'
  return namesAnswers(a.heading) && namesAnswers(b.heading) && b.isText && a.filled + b.filled <= 1
}

/** For one puzzle to a row. `width` leaves out the cells that only a stray separator made. */
export function scoreColumns(
  all: Profile[],
  width: number,
  { answerColumn, categoryColumn }: ImportChoices,
): Scored<ColumnRole[]> {
  const profiles = all.slice(0, Math.max(width, (answerColumn ?? 0) + 1, (categoryColumn ?? 0) + 1))
  if (answerColumn !== undefined)
    return [[rolesAround(profiles.slice(answerColumn, answerColumn + 1), 'answer', profiles, categoryColumn).roles, 1]]

  const free = profiles.filter(({ column }) => column !== categoryColumn)
  const texts = free.filter(mayBeAnswers).slice(0, ANSWERS_TRIED)
  // Where every column is headed as something else, any choice goes against the header, so all count as close.
  const weight = texts.some(({ heading }) => (heading ?? 'none') in AS_ANSWER) ? 1 : 0.01
  const options: Scored<ColumnRole[]> = []
  for (const answer of texts.length > 0 ? texts : free.filter(({ isRound }) => !isRound).slice(0, 1)) {
    const answers = free.filter((each) => each === answer || arePartners(answer, each))
    const { roles, guessed } = rolesAround(answers, answers.length > 1 ? 'row' : 'answer', profiles, categoryColumn)
    const score = weight * asAnswer(answer, texts)
    options.push([roles, score])
    if (guessed !== undefined) options.push([roles.with(guessed, 'skip'), score - CLOSE + 0.01])
  }
  const parts = all.filter((each) => mayBeAnswers(each) && (each.groups < 0.5 || each.filled < 0.9))
  const best = bestFirst(options)[0]?.[1] ?? 0
  return scoreAsRows(parts) > -CLOSE
    ? [...options, [rolesAround(parts, 'row', all).roles, best + scoreAsRows(parts)]]
    : options
}
