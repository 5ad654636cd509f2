import type { Tile } from '@shared/board-parts'
import { columnOf } from './grid'

/** An answer as it is being typed. It goes by the tiles' indexes, so a tile that turns moves nothing. */
export interface Draft {
  typed: Record<number, string>
  /** The tiles before this index have been dealt with. */
  at: number
  /** The guest has just tapped that tile, so a backspace clears it and not the one before. */
  isPicked: boolean
  /** The tile that the last key left the cursor on. Its letter may be on its way just as it turns. */
  aim?: number
}

export const EMPTY_DRAFT: Draft = { typed: {}, at: 0, isPicked: false }

const collator = new Intl.Collator('en', { sensitivity: 'base' })

/** The marks of an ordinal show from the start, as digits do. */
const lettersIn = (text: string): string[] =>
  text
    .normalize()
    .toUpperCase()
    .match(/(?![ºª])\p{L}/gu) ?? []

const letterTiles = (tiles: Tile[]): Tile[] =>
  tiles.filter((tile) => !tile.shown || lettersIn(tile.character).length > 0)

const startsWord = ({ index }: Tile, tiles: Tile[]): boolean =>
  columnOf(index) === 0 || !tiles.some((tile) => tile.index === index - 1)

export const isSameAnswer = (a: string, b: string): boolean =>
  collator.compare(lettersIn(a).join(''), lettersIn(b).join('')) === 0

export function wordsOf(tiles: Tile[]): Tile[][] {
  const words: Tile[][] = []
  for (const tile of tiles) {
    if (startsWord(tile, tiles)) words.push([])
    words.at(-1)?.push(tile)
  }
  return words
}

export const characterOn = (tile: Tile, { typed }: Draft): string | undefined =>
  tile.shown ? tile.character : typed[tile.index]

/** The hidden tile that the next letter goes into. */
export const cursorOf = (draft: Draft, tiles: Tile[]): Tile | undefined =>
  tiles.find(({ index, shown }) => !shown && index >= draft.at)

export const firstBlank = (draft: Draft, tiles: Tile[]): Tile | undefined =>
  tiles.find((tile) => !characterOn(tile, draft))

export const answerOf = (draft: Draft, tiles: Tile[]): string =>
  wordsOf(tiles)
    .map((word) => word.map((tile) => characterOn(tile, draft) ?? '_').join(''))
    .join(' ')

export const pick = ({ typed }: Draft, { index }: Tile): Draft => ({ typed, at: index, isPicked: true })

/** Moves to the hidden tile before or after the cursor. */
export function step(draft: Draft, tiles: Tile[], by: -1 | 1): Draft {
  const hidden = tiles.filter(({ shown }) => !shown)
  const next = hidden[hidden.filter(({ index }) => index < draft.at).length + by]
  return next ? pick(draft, next) : draft
}

export function erase(draft: Draft, tiles: Tile[]): Draft {
  const cursor = cursorOf(draft, tiles)
  const isOnLetter = draft.isPicked && cursor && draft.typed[cursor.index]
  const tile = isOnLetter ? cursor : tiles.findLast(({ index, shown }) => !shown && index < draft.at)
  if (!tile) return { ...EMPTY_DRAFT, typed: draft.typed }
  const typed = Object.fromEntries(Object.entries(draft.typed).filter(([index]) => Number(index) !== tile.index))
  return { typed, at: tile.index, isPicked: false }
}

/**
 * Some guests type only what is missing, and some the whole answer. So a letter that is showing is passed over if it is
 * next in line, starts a word on the way to the cursor, or has just turned. A space goes on to the next word.
 */
export function typeKey(draft: Draft, tiles: Tile[], key: string): Draft {
  const letters = letterTiles(tiles)
  const ahead = letters.filter(({ index }) => index >= draft.at)
  const goTo = (at: number, typed = draft.typed): Draft => {
    const moved = { typed, at, isPicked: false }
    return { ...moved, aim: cursorOf(moved, tiles)?.index }
  }
  if (/\s/.test(key)) return goTo(ahead.find((tile) => startsWord(tile, letters))?.index ?? draft.at)

  const [letter, ...more] = lettersIn(key)
  const mayBeMeant = (tile: Tile) => tile === ahead[0] || tile.index === draft.aim || startsWord(tile, letters)
  const tile = letter && ahead.find((each) => !each.shown || (mayBeMeant(each) && isSameAnswer(each.character, letter)))
  if (!tile) return draft
  const next = goTo(tile.index + 1, tile.shown ? draft.typed : { ...draft.typed, [tile.index]: letter })
  // In capitals, ß is two letters.
  return more.reduce((sofar, each) => typeKey(sofar, tiles, each), next)
}

/** Null unless the text has a letter for every tile, as a pasted answer has. */
export function fromWholeAnswer(text: string, tiles: Tile[]): Draft | null {
  const [letters, places] = [lettersIn(text), letterTiles(tiles)]
  if (letters.length !== places.length) return null
  const typed = Object.fromEntries(places.map(({ index }, place) => [index, letters[place] ?? '']))
  return { typed, at: (places.at(-1)?.index ?? 0) + 1, isPicked: false }
}
