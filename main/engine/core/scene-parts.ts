import type { Tile, WheelView } from '@shared/board-parts'
import type { PuzzleScene, Scene } from '@shared/board-view'
import { cellsOf, isHidden, type PuzzleInPlay } from '../puzzle/puzzle'
import { playOf, type Show } from './state'

// Every scene is built field by field, so a secret that is added to the state stays out of it.

function tilesOf(puzzle: PuzzleInPlay): Tile[] {
  return cellsOf(puzzle).map((cell) =>
    isHidden(puzzle, cell)
      ? { index: cell.index, shown: false }
      : { index: cell.index, shown: true, character: cell.character },
  )
}

export function wheelOf<Wedge>({ wheelStop, phase }: Show, wedges: Wedge[]): WheelView<Wedge> {
  return { wedges, stop: wheelStop, spinningFrom: phase.name === 'spinning' ? phase.from : null }
}

/** `parts` are what the kind of play adds to the tiles and the letters. */
export function puzzleScene(show: Show, parts: Pick<PuzzleScene, 'mode' | 'heading'> & Partial<PuzzleScene>): Scene {
  const { phase, setup } = show
  const { puzzle, isHintShown } = playOf(show)
  return {
    kind: 'puzzle',
    category: puzzle.category,
    ...(isHintShown && { hint: puzzle.hint }),
    tiles: tilesOf(puzzle),
    letters: [...setup.alphabet.letters].map((letter) => ({ letter, called: puzzle.called.includes(letter) })),
    wedge: null,
    notice: null,
    bonusLetters: null,
    wheel: null,
    outcome: phase.name !== 'settled' ? null : phase.winner === null ? 'unsolved' : 'solved',
    ...parts,
  }
}
