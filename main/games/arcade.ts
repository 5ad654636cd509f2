import type { Cue } from '@shared/board-view'
import { commandsOf, type Refusal } from '@shared/commands'
import { gameCommandSchema, type GameCommand, type GameName } from '@shared/game-commands'
import { randomInt } from 'node:crypto'
import { inPhase } from '../engine/core/state'
import type { LiveShow } from '../live/live-show'
import type { PageId } from '../live/sender'
import { Problem } from '../problem'
import type { GameSurroundings } from './game'
import { openSolo } from './solo/solo-game'
import { openWordDrop } from './word-drop/word-drop-game'

export const isGameCommand = commandsOf(gameCommandSchema)

interface ArcadeSurroundings extends Omit<GameSurroundings, 'seed' | 'live'> {
  seed: number | null
  live(): LiveShow | null
}

const CUT: Cue[] = [{ kind: 'cut' }]

/** Which game is open, if any. It takes the place of the show on both windows. */
export class Arcade {
  private solo: ReturnType<typeof openSolo> | null = null
  private wordDrop: ReturnType<typeof openWordDrop> | null = null
  /** The page that made the last move. */
  private player: PageId = 'console'

  constructor(private readonly around: ArcadeSurroundings) {}

  get game() {
    return this.solo ?? this.wordDrop
  }

  carryOut(command: GameCommand, page: PageId): Refusal | null {
    this.player = page
    if (command.type === 'solo' && this.solo) return this.solo.play(command.move)
    if (command.type === 'word-drop' && this.wordDrop) return this.wordDrop.play(command.move)
    if (command.type === 'open-game') this.open(command.game)
    else if (command.type === 'close-game') this.close()
    else throw new Problem('That game is not open.')
    this.around.changed(CUT)
    return null
  }

  /** A game waits for the page that is playing it, and for no other. */
  release(page: PageId): void {
    if (page === this.player) this.game?.pause()
  }

  close(): void {
    const { game } = this
    this.solo = this.wordDrop = null
    game?.close()
  }

  private open(name: GameName): void {
    const live = this.around.live()
    if (live && name === 'solo') throw new Problem('Solo is played from the home screen.')
    if (live && !inPhase(live.show, 'break')) throw new Problem('Word Drop can be played in a break.')
    this.close()
    const around = { ...this.around, live, seed: this.around.seed ?? randomInt(2 ** 32) }
    if (name === 'solo') this.solo = openSolo(around)
    else this.wordDrop = openWordDrop(around)
  }
}
