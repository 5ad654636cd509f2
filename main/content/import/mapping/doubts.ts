import {
  LAYOUT_NAMES,
  type ColumnRole,
  type Doubt,
  type ImportChoices,
  type Mapping,
  type Sample,
} from '@shared/importing'
import { hintAndNoteOf, type TypedPuzzle } from '@shared/puzzles'
import { layOut } from '../../../engine/puzzle/layout'
import { HEAD_ROWS, type Grid } from '../readers/grid'
import { startOf } from './wording'
import { entriesOf, type Entry } from './entries'
import { isAnswerRole, propose, type Proposal, type Question } from './propose'
import { ROWS_SAMPLED } from './table'

const SAMPLES_SHOWN = 2

const ROLE_NAMES: Partial<Record<ColumnRole, string>> = {
  category: 'the categories',
  hint: 'hints',
  note: 'notes for you',
}

const quoted = (mark: string): string =>
  mark === '\t' ? 'tabs' : mark === '  ' ? 'wide gaps' : mark === ' ' ? 'spaces' : `"${mark}"`

function columnsWith(roles: ColumnRole[], test: (role: ColumnRole) => boolean): string {
  const numbers = roles.flatMap((role, column) => (test(role) ? column + 1 : []))
  return numbers.length > 1
    ? `columns ${numbers[0]} to ${numbers.at(-1)}`
    : numbers.map((number) => `column ${number}`).join()
}

function askOfColumns(taken: ColumnRole[], other: ColumnRole[]): string[] {
  const [answers = '', otherAnswers] = [taken, other].map((roles) => columnsWith(roles, isAnswerRole))
  if (answers === otherAnswers) {
    const column = taken.findIndex((role, index) => role !== other[index])
    const role = ROLE_NAMES[taken[column] ?? 'note']
    return [
      `It is not clear what one column holds. Is it right to take column ${column + 1} for ${role}?`,
      `Yes, ${role}`,
      'No, leave it out',
    ]
  }
  const categories = columnsWith(taken, (role) => role === 'category')
  const guess = `${answers} ${answers.startsWith('columns') ? 'were' : 'was'} taken for the answers${categories && ` and ${categories} for the categories`}`
  return [
    `The columns are ambiguous: ${guess}. Which goes on the board?`,
    ...[answers, otherAnswers].map((each = '') => each.replace('c', 'C')),
  ]
}

/** The question, and then a label for each answer. */
function wordsFor(question: Question): string[] {
  const { part, taken, other, line } = question
  const yesNo = (text: string, yes: string, no: string) => [text, ...(taken ? [yes, no] : [no, yes])]
  switch (part) {
    case 'separator': {
      const labels = [taken, other].map((mark) => (mark === null ? 'One phrase a line' : `Split at ${quoted(mark)}`))
      if (taken === null)
        return [
          `Each line was taken for one phrase, though ${quoted(other ?? '')} may part it into columns. Which is right?`,
          ...labels,
        ]
      return [
        `Each line was split at ${quoted(taken)}, though it may be ${other === null ? 'one phrase' : `split at ${quoted(other)}`}. Which is right?`,
        ...labels,
      ]
    }
    case 'hasTitle':
      return yesNo('Is the first line a title, or a puzzle?', 'A title', 'A puzzle')
    case 'hasHeader':
      return yesNo('Is the first row a header, or a puzzle?', 'A header', 'A puzzle')
    case 'joinsLines':
      return yesNo(
        `Line ${line} has too few cells. Does it go on in the next line?`,
        'It goes on',
        'It is a row of its own',
      )
    case 'rowBreak':
      return yesNo(
        `Does ${quoted(taken ?? other ?? '')} in an answer start a new row of the board?`,
        'It starts a row',
        'It is part of the answer',
      )
    case 'layout':
      return [
        `Does the list have ${LAYOUT_NAMES[taken].toLowerCase()}, or ${LAYOUT_NAMES[other].toLowerCase()}?`,
        LAYOUT_NAMES[taken],
        LAYOUT_NAMES[other],
      ]
    case 'linesPerPuzzle':
      return ['How many lines does a puzzle have?', String(taken), String(other)]
    case 'columns':
      return askOfColumns(taken, other)
  }
}

/** The start of a grid and the lines around `line`, which is enough to show how two mappings differ. */
function excerptOf(grid: Grid, line = 1): Grid {
  const lines = grid.lines
    ?.slice(0, line + ROWS_SAMPLED)
    .map((text, index) => (index < HEAD_ROWS || index >= line - 1 ? text : ''))
  return { ...grid, lines, rows: grid.rows.slice(0, ROWS_SAMPLED) }
}

const keyOf = ({ category, answer, hint, note }: Entry): string =>
  JSON.stringify([category, answer.replace(/\s*\n\s*/g, '\n'), hint, note])

export function samplesOf(entries: TypedPuzzle[]): Sample[] {
  return entries.slice(0, SAMPLES_SHOWN).map(({ category, answer, hint = '', note = '' }) => ({
    category: startOf(category),
    answer: startOf(answer),
    rows:
      layOut(
        answer
          .slice(0, 100)
          .toUpperCase()
          .replace(/\s*\n\s*/g, '\n'),
      ) ?? [],
    ...hintAndNoteOf({ hint: startOf(hint), note: startOf(note) }),
  }))
}

/** One doubt for each part of the mapping whose next best option would give other puzzles. */
export function doubtsOf({ mapping, questions, profiles }: Proposal, grid: Grid, choices: ImportChoices): Doubt[] {
  const doubts = new Map<keyof Mapping, Doubt>()
  for (const question of questions) {
    const { part, taken, other, line } = question
    if (doubts.has(part)) continue
    const excerpt = excerptOf(grid, line)
    const entriesWith = (settled: ImportChoices) => entriesOf(propose(excerpt, settled, ''), excerpt)
    const settled = { ...choices, separator: mapping.separator, ...(part === 'columns' && mapping) }
    const results = [entriesWith(mapping), entriesWith({ ...settled, [part]: other })] as const
    const keys = results.map((entries) => entries.map(keyOf))
    const from = Array.from({ length: Math.max(...keys.map(({ length }) => length)) }).findIndex(
      (_, at) => keys[0]?.[at] !== keys[1]?.[at],
    )
    // A column that is seldom filled may have nothing in the excerpt.
    if (from < 0 && (part !== 'columns' || profiles.every(({ filled }) => filled === 1))) continue
    const [message = '', ...labels] = wordsFor(question)
    const options = [taken, other].map((value, index) => ({
      label: labels[index] ?? '',
      choices: { [part]: value },
      samples: samplesOf(results[index]?.slice(Math.max(0, from)) ?? []),
    }))
    doubts.set(part, { message, options })
  }
  return [...doubts.values()]
}
