import type { Podium, PuzzleScene, Tile } from '@shared/board-view'
import { BOARD_COLUMNS, seatPlace } from '@shared/vocabulary'

const ROWS = ['', '     Y_UR', '     SH_W']

/** Enough of a round to judge a brand by. */
export const SAMPLE_PUZZLE: PuzzleScene = {
  kind: 'puzzle',
  mode: 'round',
  heading: 'Round 1',
  category: 'Event',
  tiles: ROWS.flatMap((text, row) =>
    [...text].flatMap((character, column): Tile | [] => {
      const index = row * BOARD_COLUMNS + column
      return character === ' ' ? [] : character === '_' ? { index, shown: false } : { index, shown: true, character }
    }),
  ),
  letters: [],
  wedge: null,
  notice: null,
  bonusLetters: null,
  wheel: null,
  outcome: null,
}

export const SAMPLE_PODIUMS = ['A', 'B', 'C'].map((name, id): Podium => ({
  id,
  name,
  place: seatPlace(id),
  roundMoney: 500 * id,
  total: 0,
  tokens: [],
  status: id === 2 ? 'turn' : 'waiting',
}))
