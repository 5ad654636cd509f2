import type { ImportProblem } from '@shared/importing'
import { hintAndNoteOf, MAX_NOTE_LENGTH, PUZZLE_USES, type Alphabet } from '@shared/puzzles'
import { figure, tally } from '@shared/tally'
import { checkPuzzle, type PackPuzzle } from '../../engine/puzzle/puzzle'
import { tidy } from '../../engine/puzzle/spelling'
import { chooseAlphabet } from './choose-alphabet'
import type { Entry } from './mapping/entries'
import { isFilled } from './readers/grid'
import type { Draft, ImportJob, Progress, PuzzleReading } from './reading'
import { linesNamed, startOf } from './mapping/wording'

const LONGEST_CHECKED = 1000
const ROWS_PER_REPORT = 1000

function problemOf({ line, answer, where }: Entry, cause: string): ImportProblem {
  return { line, message: where ? `${cause} (${where})` : cause, text: startOf(answer) }
}

function check(
  { answer, suits, hint, note = '', problem }: Entry,
  category: string,
  alphabet: Alphabet,
): ReturnType<typeof checkPuzzle> {
  if (problem) return { problem }
  const { length } = answer.trim()
  if (length > LONGEST_CHECKED)
    return { problem: `its answer does not fit the board: it has ${tally(length, 'character')}` }
  return checkPuzzle(
    {
      category,
      answer: answer.trim(),
      suits,
      hint,
      note: note.length > MAX_NOTE_LENGTH ? startOf(tidy(note), MAX_NOTE_LENGTH - 3) : note,
    },
    alphabet,
  )
}

/** Each entry becomes a puzzle, is merged as a duplicate, or is reported as a problem. */
export function checkEntries(
  draft: Draft,
  { name, choices, alphabets, usualCategory = 'Phrase' }: ImportJob,
  progress?: Progress,
): PuzzleReading {
  const { form, encoding = null, tables, doubts, entries } = draft
  const { alphabet, note } = chooseAlphabet(draft, choices.alphabet, alphabets)
  const chosenCategory = tidy(choices.category ?? '')
  const fallback = chosenCategory || usualCategory

  const puzzles = new Map<string, PackPuzzle>()
  const problems: ImportProblem[] = []
  const blanks: Entry[] = []
  let blanksAt = 0
  let repeats = 0
  let unnamed = 0
  for (const [index, entry] of entries.entries()) {
    if (index % ROWS_PER_REPORT === 0) progress?.(index / entries.length)
    if (!entry.problem && !isFilled(entry.answer)) {
      if (blanks.push(entry) === 1) blanksAt = problems.push(problemOf(entry, 'it has no answer')) - 1
      continue
    }
    const isNamed = isFilled(entry.category)
    const puzzle = check(entry, isNamed ? entry.category : fallback, alphabet)
    if ('problem' in puzzle) {
      problems.push(problemOf(entry, puzzle.problem))
      continue
    }
    const first = puzzles.get(puzzle.answer)
    if (first) {
      first.suits = PUZZLE_USES.filter((use) => first.suits.includes(use) || puzzle.suits.includes(use))
      Object.assign(first, { ...hintAndNoteOf(puzzle), ...hintAndNoteOf(first) })
      repeats++
    } else {
      puzzles.set(puzzle.answer, puzzle)
      if (!isNamed) unnamed++
    }
  }

  const ofBlanks = problems[blanksAt]
  if (ofBlanks && blanks.length > 1) {
    const sheets = [...new Set(blanks.flatMap(({ where }) => where ?? []))].join(', ')
    const where = linesNamed(blanks.map(({ line }) => line)) + (sheets && ` (${sheets})`)
    ofBlanks.message = `${tally(blanks.length, 'row')} have no answer: ${where}`
  }
  const cut = entries.flatMap(({ line, note = '' }) => (note.length > MAX_NOTE_LENGTH ? line : []))
  const cautions = [
    ...draft.notes,
    cut.length > 0 &&
      `A note has at most ${figure(MAX_NOTE_LENGTH)} characters, and was cut short: ${linesNamed(cut)}.`,
    note,
  ].filter((each) => typeof each === 'string')
  const notes = [
    ...cautions,
    repeats > 0 && `Merged ${tally(repeats, 'duplicate')}.`,
    unnamed > 0 && `Gave the category "${fallback}" to ${tally(unnamed, 'puzzle')} with none.`,
  ].filter((each) => typeof each === 'string')

  progress?.(1)
  const pack = {
    name: tidy(startOf(draft.name ?? '')) || tidy(name.replace(/(?<=.)\.\w{1,10}$/, '')),
    alphabet,
    sealed: draft.sealed ?? false,
    puzzles: [...puzzles.values()],
  }
  return { kind: 'puzzles', pack, form, encoding, tables, doubts, problems, notes, cautions }
}
