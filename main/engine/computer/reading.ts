import type { PuzzleScene, Tile } from '@shared/board-view'
import { BOARD_COLUMNS } from '@shared/vocabulary'
import { isLetter, plainly } from '../puzzle/alphabet'
import { weightOf, type Pattern, type WordList } from './word-list'

/** The weight given to a word being one that the list lacks, such as a name. */
const UNKNOWN_WORD = 0.004

/** What a computer contestant makes of the tiles. */
export interface Reading {
  /** The share of the letter tiles that are up. */
  shown: number
  /** Its best guess, and how likely it takes that to be. Null where some word matches nothing that it knows. */
  guess: string | null
  confidence: number
  /** For each letter, how likely it is to be under some hidden tile. */
  chances: Map<string, number>
}

const holdsLetter = (tile: Tile): boolean => !tile.shown || isLetter(tile.character)

function wordsOf(tiles: Tile[]): Tile[][] {
  const words: Tile[][] = []
  for (const tile of tiles.filter(holdsLetter)) {
    const last = words.at(-1)
    if (last?.at(-1)?.index === tile.index - 1 && tile.index % BOARD_COLUMNS !== 0) last.push(tile)
    else words.push([tile])
  }
  return words
}

/** With no word list it can read only a full board. `tiers` is how much of the list it knows. */
export function readingOf({ tiles, letters }: PuzzleScene, list: WordList | null, tiers: number): Reading {
  const called = new Set(letters.flatMap(({ letter, called }) => (called ? letter : [])))
  const guessed = new Map<number, string>()
  const misses = new Map<string, number>()
  let confidence = 1
  for (const word of wordsOf(tiles).filter((each) => each.some(({ shown }) => !shown))) {
    const pattern: Pattern = word.map((tile) => (tile.shown ? plainly(tile.character) : null))
    const matches = list?.matching(pattern, called, tiers) ?? []
    const total = matches.reduce((sum, match) => sum + weightOf(match), UNKNOWN_WORD)
    const best = matches.reduce((most, match) => (most && weightOf(most) >= weightOf(match) ? most : match), matches[0])
    confidence *= best ? weightOf(best) / total : 0
    word.forEach(({ index }, at) => guessed.set(index, best?.text[at] ?? ''))

    const shares = new Map<string, number>()
    for (const match of matches) {
      for (const letter of new Set([...match.text].filter((_, at) => pattern[at] === null)))
        shares.set(letter, (shares.get(letter) ?? 0) + weightOf(match) / total)
    }
    for (const [letter, share] of shares) misses.set(letter, (misses.get(letter) ?? 1) * (1 - share))
  }
  const letterTiles = tiles.filter(holdsLetter)
  const text = tiles.map((tile) => (tile.shown ? tile.character : guessed.get(tile.index))).join('')
  return {
    shown: letterTiles.filter(({ shown }) => shown).length / letterTiles.length,
    guess: confidence > 0 ? text : null,
    confidence,
    chances: new Map([...misses].map(([letter, miss]) => [letter, 1 - miss])),
  }
}
