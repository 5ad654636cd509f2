import { commandsOf, type Refusal } from '@shared/commands'
import type { ConsoleView } from '@shared/console-view'
import { gameCommandSchema, type GameCommand, type GameName } from '@shared/game-commands'
import { randomInt } from 'node:crypto'
import { Problem } from '../common/problem'
import type { PageId } from '../common/sender'
import type { Game, GameDeps, GameKind, HostShow } from './game'
import { soloGame } from './solo/solo-game'
import { wordDropGame } from './word-drop/word-drop-game'

export const isGameCommand = commandsOf(gameCommandSchema)

type Moves = { [Command in Extract<GameCommand, { move: unknown }> as Command['type']]: Command['move'] }
type ViewOf<Name extends GameName> = Extract<ConsoleView['game'], { name: Name }>

/** A name in `GAMES` does not compile until it has a command, a view and an entry here. */
const KINDS: { [Name in GameName]: GameKind<Moves[Name], ViewOf<Name>> } = { solo: soloGame, 'word-drop': wordDropGame }

interface SideGamesDeps extends Omit<GameDeps, 'seed' | 'live'> {
  seed: number | null
  live(): HostShow | null
}

/** Which game is open, if any. It takes the place of the show on both windows. */
export class SideGames {
  /** It holds one game at most. */
  private opened: { [Name in GameName]?: Game<Moves[Name], ViewOf<Name>> } = {}
  /** The page that made the last move. */
  private player: PageId = 'console'

  constructor(private readonly deps: SideGamesDeps) {}

  get game() {
    return Object.values(this.opened)[0] ?? null
  }

  carryOut(command: GameCommand, page: PageId): Refusal | null {
    this.player = page
    if (command.type === 'open-game') this.open(command.game)
    else if (command.type === 'close-game') this.close()
    else return this.play(command.type, command.move)
    this.deps.changed([{ kind: 'cut' }])
    return null
  }

  release(page: PageId): void {
    if (page === this.player) this.game?.pause()
  }

  close(): void {
    const { game } = this
    this.opened = {}
    game?.close()
  }

  private play<Name extends GameName>(name: Name, move: Moves[Name]): Refusal | null {
    const game = this.opened[name]
    if (!game) throw new Problem('That game is not open.')
    return game.play(move)
  }

  private open(name: GameName): void {
    const live = this.deps.live()
    const why = live && KINDS[name].whyNotDuring(live.show)
    if (why) throw new Problem(why)
    this.close()
    this.opened = { [name]: KINDS[name].open({ ...this.deps, live, seed: this.deps.seed ?? randomInt(2 ** 32) }) }
  }
}
