import type { Vector } from '../../grid/vector'
import type { Well } from './well'

const WORD_POINTS = 100
const LETTER_POINTS = 20
const ACROSS_AND_DOWN = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
]

export interface Lexicon {
  /** In capitals. */
  words: ReadonlySet<string>
  shortest: number
}

export interface Match {
  word: string
  places: Vector[]
}

/** `chain` is 1 for the words that a landing makes, 2 for those that their clearing makes, and so on. */
export const pointsFor = (word: string, chain: number): number => (WORD_POINTS + LETTER_POINTS * word.length) * chain

function linesIn(well: Well): Vector[][] {
  const filled = well.entries().map(([place]) => place)
  return ACROSS_AND_DOWN.flatMap((step) => {
    const lineFrom = (place: Vector): Vector[] => (well.topAt(place) ? [place, ...lineFrom(place.plus(step))] : [])
    return filled.filter((place) => !well.topAt(place.plus({ x: -step.x, y: -step.y }))).map(lineFrom)
  })
}

/** If two words are equally long, the first one counts. */
function longestIn(line: Vector[], well: Well, { words, shortest }: Lexicon): Match[] {
  const text = line.map((place) => well.topAt(place)?.letter).join('')
  for (let length = line.length; length >= shortest; length--) {
    for (let start = 0; start + length <= line.length; start++) {
      const word = text.slice(start, start + length)
      if (words.has(word)) return [{ word, places: line.slice(start, start + length) }]
    }
  }
  return []
}

export function matchesIn(well: Well, lexicon: Lexicon): Match[] {
  return linesIn(well).flatMap((line) => longestIn(line, well, lexicon))
}
