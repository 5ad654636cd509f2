import type { SoloView } from '@shared/solo'
import type { SoloCommand } from '@shared/solo-commands'
import type { Game, GameSurroundings } from '../game'

export function openSolo(around: GameSurroundings): Game<SoloCommand, SoloView> {
  return {
    play: () => null,
    board: () => ({ scene: { kind: 'solo' }, podiums: [], line: '', clock: null }),
    view: () => ({ name: 'solo' }),
    pause: () => around.changed([]),
    close: () => undefined,
  }
}
