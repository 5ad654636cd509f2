import type { BoardView, Cue, Scene } from '@shared/board-view'
import type { ShowCommand } from '@shared/commands'
import { directionOf } from '@shared/direction'
import { ENGLISH, type Translator } from '@shared/messages'
import type { RunInput } from '../common/run-input'
import { computerMove } from '../engine/computer/move'
import { situationsIn } from '../engine/computer/situation'
import type { WordList } from '../engine/computer/word-list'
import { chanceFor, shuffled } from '../engine/core/chance'
import { puzzleKey } from '../engine/core/guesses'
import type { LiveShow } from './live-show'

/** The least and the most. A buzz comes before the next tile does. */
const THINKING_MS = [1300, 2400] as const
const BUZZING_MS = [550, 900] as const

interface ComputerPlayersDeps {
  live(): LiveShow | null
  translator(): Translator
  run: RunInput
}

/** Takes the computer contestants' steps, once the room has seen the last one and a person would have thought. */
export class ComputerPlayers {
  private words: WordList | null = null
  private loading: Promise<unknown> | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  /** The state that the timer was set for. */
  private planned = ''
  private before: Scene | null = null
  /** Their wrong answers to one puzzle. */
  private wrong = { puzzle: '', answers: new Set<string>() }

  constructor(private readonly deps: ComputerPlayersDeps) {}

  /** Call it with each view of the board. */
  follow(board: BoardView, cues: Cue[]): void {
    const [live, before] = [this.deps.live(), this.before]
    this.before = board.scene
    if (!live?.show.seats.some(({ computer }) => computer) || live.areComputersHeld) return this.stop()
    // The words are a bundle of their own, so that only a show with computers loads them.
    this.loading ??= import('./computer-words').then(({ ENGLISH_WORDS }) => (this.words = ENGLISH_WORDS))

    const { show, history, stored } = live
    const state = [stored.id, history.step, show.phase.name, show.play?.puzzle.turned.length].join()
    if (state === this.planned) return
    this.stop()
    this.planned = state
    const [least, most] = show.phase.name === 'toss-up-running' ? BUZZING_MS : THINKING_MS
    const { podiumsAtMs, moments } = directionOf(board, cues, before)
    const waitMs =
      Math.max(podiumsAtMs, moments.at(-1)?.untilMs ?? 0) +
      least +
      chanceFor(show.setup.seed, history.step).below(most - least)
    this.timer = setTimeout(() => this.deps.run(() => this.play(live)), waitMs)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.planned = ''
  }

  private play(live: LiveShow): void {
    const { show, history } = live
    const t = this.deps.translator()
    const chance = chanceFor(show.setup.seed, 'computer', history.step, show.play?.puzzle.turned.length ?? 0)
    if (this.wrong.puzzle !== puzzleKey(show)) this.wrong = { puzzle: puzzleKey(show), answers: new Set() }
    const known = { words: t.language === ENGLISH ? this.words : null, tried: this.wrong.answers }
    const moves = shuffled(situationsIn(show, t), chance).map((situation) =>
      computerMove({ ...situation, ...known }, chance),
    )
    const move = moves.find((each): each is ShowCommand => each !== null)
    if (!move || live.command(move, history.step) || move.type !== 'judge-typed') return
    if (history.lastEvents.some(({ type }) => type === 'answered-wrongly')) this.wrong.answers.add(move.solution)
  }
}
