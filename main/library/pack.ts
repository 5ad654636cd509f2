import type { Alphabet } from '../engine/puzzle/alphabet'
import { checkPuzzle, type PackPuzzle } from '../engine/puzzle/puzzle'
import { Problem } from '../problem'
import { readJsonFile } from './json-file'
import { packFile } from './schemas'

export interface Pack {
  name: string
  puzzles: PackPuzzle[]
}

/** Keeps the first of each answer. */
export function withoutRepeats(puzzles: PackPuzzle[]): PackPuzzle[] {
  const answers = new Set<string>()
  return puzzles.filter(({ answer }) => !answers.has(answer) && answers.add(answer))
}

export function readJsonPack(path: string, alphabet: Alphabet): Pack {
  const { name, puzzles } = readJsonFile(path, packFile)
  return {
    name,
    puzzles: puzzles.map((entry, index) => {
      const puzzle = checkPuzzle(entry, alphabet)
      if ('problem' in puzzle) throw new Problem(`Cannot use puzzle ${index + 1} of ${path}: ${puzzle.problem}.`)
      return puzzle
    }),
  }
}
