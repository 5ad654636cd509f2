import type { WordDropView } from '@shared/word-drop'
import type { WordDropCommand } from '@shared/word-drop-commands'
import type { Game, GameSurroundings } from '../game'

export function openWordDrop(around: GameSurroundings): Game<WordDropCommand, WordDropView> {
  return {
    play: () => null,
    board: () => ({ scene: { kind: 'word-drop' }, podiums: [], line: '', clock: null }),
    view: () => ({ name: 'word-drop' }),
    pause: () => around.changed([]),
    close: () => undefined,
  }
}
