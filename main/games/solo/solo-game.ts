import type { ClockView } from '@shared/board-parts'
import type { BoardView, Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import { ENGLISH } from '@shared/messages'
import { SOLO_PACK, type SoloView } from '@shared/solo'
import type { SoloCommand, SoloMove } from '@shared/solo-commands'
import { soloSchema, type Solo } from '@shared/solo-state'
import { z } from 'zod'
import { Problem } from '../../common/problem'
import { FLAG_PACK } from '../../content/catalog/catalog'
import { languageOfPack } from '../../content/catalog/library'
import type { Pack } from '../../content/packs/pack'
import { Played } from '../../content/packs/played'
import { chanceFor, type Chance } from '../../engine/core/chance'
import { SPIN_MS } from '../../engine/core/spin'
import { decide } from '../../engine/games/solo/decide'
import { deskOf, moveFor } from '../../engine/games/solo/desk'
import { drawPuzzle } from '../../engine/games/solo/draw'
import { lineOf, sceneOf } from '../../engine/games/solo/scene'
import { isCommitted, isPlaying, NEW_SOLO } from '../../engine/games/solo/state'
import { ClockTimer } from '../../show/clock-timer'
import { JsonFile } from '../../storage/json-file'
import { currentFormat, type Upgrade } from '../../storage/upgrades'
import type { Game, GameDeps, GameKind } from '../game'

const UPGRADES: Upgrade[] = []
const FORMAT = currentFormat(UPGRADES)

const STORED = {
  upgrades: UPGRADES,
  schema: z.object({ format: z.literal(FORMAT), solo: soloSchema }).transform(({ solo }) => solo),
  print: (solo: Solo) => JSON.stringify({ format: FORMAT, solo }),
  what: 'Solo',
  without: 'Solo starts afresh',
}

/** The player's own date. Sweden writes it as ISO does. */
const today = (): string => new Date().toLocaleDateString('sv')

/** Gives the engine its chance, puzzles and time, and saves each move before a window hears of it. */
class SoloGame implements Game<SoloCommand, SoloView> {
  private readonly file: JsonFile<Solo>
  /** Solo's own list, apart from the shows'. */
  private readonly played: Played
  private readonly timer = new ClockTimer({
    run: (input) => this.deps.run(input),
    tick: () => this.pause(),
    overslept: () => this.pause(),
  })
  private solo: Solo
  /** Counting a large pack is too slow to do for every view. */
  private counted: { pack: Pack; unplayed: number } | null = null
  private readonly money = (amount: number): string => this.deps.translator().money(amount)

  constructor(private readonly deps: GameDeps) {
    this.file = new JsonFile(deps.folder, 'solo/game.json', STORED)
    this.played = new Played(deps.folder, deps.folder.pathOf('solo', 'played.txt'))
    const saved = this.file.load() ?? NEW_SOLO
    this.solo = { ...saved, packId: deps.catalog.flagPack ? FLAG_PACK : this.inLanguage(saved.packId) }
    if (!this.isWorthResuming) this.solo = { ...this.solo, round: null }
    // A spin that was cut short keeps its wedge.
    if (this.isSpinning) this.apply({ type: 'land' })
  }

  play(command: SoloCommand): Refusal | null {
    const move = command.type === 'press' ? moveFor(this.solo, command.key, this.money) : command
    if (move.type === 'choose-pack') {
      const { name, puzzles } = this.deps.catalog.pack(move.packId)
      if (puzzles.length === 0) throw new Problem(`${name} has no puzzles yet.`)
    }
    const result = this.apply(move)
    if ('refused' in result) return result
    this.deps.changed(result)
    return null
  }

  board(): Omit<BoardView, 'look'> {
    const leftMs = Math.max(0, SPIN_MS - this.timer.elapsedMs)
    const clock: ClockView | null = this.isSpinning ? { name: 'spin', lengthMs: SPIN_MS, leftMs, running: true } : null
    const t = this.deps.translator()
    return { scene: sceneOf(this.solo, t), podiums: [], line: lineOf(this.solo, t), clock }
  }

  view(): SoloView {
    const { id, pack } = this.chosen
    if (this.counted?.pack !== pack) {
      const { answers } = this.played
      this.counted = { pack, unplayed: pack.puzzles.filter(({ answer }) => !answers.has(answer)).length }
    }
    const summary = { id, name: pack.name, size: pack.puzzles.length, unplayed: this.counted.unplayed }
    return deskOf(this.solo, summary, pack.alphabet, this.money)
  }

  /** Nothing but the wheel runs on a clock, and it loses nothing by landing early. */
  pause(): void {
    if (this.isSpinning) this.play({ type: 'land' })
  }

  close(): void {
    this.timer.stop()
  }

  /** A built-in pack of another language gives way to this one's. */
  private inLanguage(packId: string): string {
    const { library } = this.deps.catalog
    const { language } = this.deps.translator()
    if (!library.packs.has(packId) || languageOfPack(packId) === language) return packId
    return [...library.packs.keys()].find((id) => language !== ENGLISH && languageOfPack(id) === language) ?? SOLO_PACK
  }

  private get isSpinning(): boolean {
    return this.solo.round?.phase.name === 'spinning'
  }

  /** A puzzle that has not been spun for gives way to a change of pack. */
  private get isWorthResuming(): boolean {
    const { round } = this.solo
    if (!isPlaying(round)) return false
    return isCommitted(round) || this.chosen.pack.puzzles.some(({ answer }) => answer === round.puzzle.answer)
  }

  /** A pack that has gone gives way to Solo's own. */
  private get chosen(): { id: string; pack: Pack } {
    const { catalog } = this.deps
    const id = catalog.findPack(this.solo.packId) ? this.solo.packId : SOLO_PACK
    return { id, pack: catalog.pack(id) }
  }

  private apply(move: SoloMove): Refusal | Cue[] {
    let dealt: string | undefined
    const draw = (chance: Chance) => {
      const { pack } = this.chosen
      const drawn = drawPuzzle(pack, this.played.answers, chance)
      if (!drawn) throw new Problem(`${pack.name} has no puzzle that can be played. Choose another pack.`)
      dealt = drawn.key
      return { puzzle: drawn.puzzle, alphabet: pack.alphabet }
    }
    const chance = chanceFor(this.deps.seed, 'solo', this.solo.draws)
    const result = decide(this.solo, move, { chance, today: today(), draw }, this.money)
    if ('refused' in result) return result

    // Only the scores are worth the wait for the disk.
    const fsync = result.solo.round?.phase.name === 'over'
    if (result.solo !== this.solo) this.file.save((this.solo = result.solo), { fsync })
    if (dealt !== undefined) {
      this.played.note(dealt)
      this.counted = null
    }
    if (move.type === 'spin') this.timer.start({ name: 'spin', lengthMs: SPIN_MS, leftMs: SPIN_MS, stopped: false })
    else if (!this.isSpinning) this.timer.stop()
    return result.cues
  }
}

export const soloGame: GameKind<SoloCommand, SoloView> = {
  whyNotDuring: () => 'Solo is played from the home screen.',
  open: (deps) => new SoloGame(deps),
}
