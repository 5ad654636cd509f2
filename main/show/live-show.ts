import type { ClockView } from '@shared/board-parts'
import type { Cue } from '@shared/board-view'
import type { SettingsLook, ShowLook } from '@shared/branding'
import type { Refusal, ShowCommand } from '@shared/commands'
import type { Options } from '@shared/console-commands'
import type { PaceView } from '@shared/console-view'
import type { Translator } from '@shared/messages'
import type { BuzzerPost } from '@shared/teams'
import type { Place } from '@shared/vocabulary'
import type { RunInput } from '../common/run-input'
import type { Pack } from '../content/packs/pack'
import type { Played } from '../content/packs/played'
import { apply } from '../engine/core/apply'
import { chanceFor } from '../engine/core/chance'
import type { Input } from '../engine/core/input'
import { findSeat } from '../engine/core/seats'
import { inPhase, isClockRunning, playOf, type Show } from '../engine/core/state'
import type { Guesser } from '../engine/core/step'
import type { PackPuzzle } from '../engine/puzzle/puzzle'
import { buzzerPosts, inputForPress } from '../engine/show/buzzers'
import { computerToMove } from '../engine/show/computer-turn'
import { decide, whyNot } from '../engine/show/decide'
import { holdsLetters, whyStillHeld } from '../engine/show/held-letter'
import { cuesFor } from '../engine/views/cues'
import { labelOf, TYPED_VERDICT } from '../engine/views/labels'
import { paceOf } from '../engine/views/pace'
import { ClockTimer } from './clock-timer'
import type { GuestEntry } from './guest-record'
import { History } from './history'
import { hasEvent, type Entry } from './journal-format'
import { Pausing } from './pausing'
import { SegmentTimes } from './segment-times'
import type { StoredShow } from './show-store'

export interface LiveShowDeps {
  options(): Options
  /** Whether the test card or the like is on the board. */
  isCovered(): boolean
  isBoardLost(): boolean
  /** For an older journal, which lacks `settingsLook`. */
  olderLook(): SettingsLook
  played: Pick<Played, 'answers' | 'note'>
  translator(): Translator
  guessers(): Guesser[] | null
  run: RunInput
  /** Called once the journal has the change. */
  changed(cues: Cue[]): void
}

const STALE: Refusal = { refused: 'stale', message: 'The show had just moved on, so that did nothing.' }

/** One show in play: input → decide → journal → apply. Pausing is not a step. */
export class LiveShow {
  readonly history: History
  private readonly times = new SegmentTimes()
  private readonly pausing = new Pausing(this)
  private isAwaitingBuzz = false
  private startedAt: number | null
  private cues: Cue[] = []
  private readonly seenElsewhere: Set<string>
  private readonly timer = new ClockTimer({
    run: (input) => this.deps.run(input),
    tick: (elapsedMs) => this.change(() => this.tick(elapsedMs)),
    overslept: () => this.pause(true),
  })

  constructor(
    readonly stored: StoredShow,
    readonly pool: Pack<PackPuzzle>,
    private readonly deps: LiveShowDeps,
  ) {
    this.history = new History(stored.header.setup)
    const records = stored.records.splice(0)
    // What this show has shown and undone does not count, or a restart would change what a redone step draws.
    this.seenElsewhere = new Set(deps.played.answers)
    const dropSeenHere = () => this.show.seen.forEach((answer) => this.seenElsewhere.delete(answer))
    for (const record of records) {
      // Working out the show is slow, and only an undo can take a puzzle out of `seen`.
      if (record.type === 'undo') dropSeenHere()
      this.history.record(record)
      this.times.note(record)
    }
    dropSeenHere()
    this.startedAt = this.history.step > 0 ? performance.now() - (records.at(-1)?.ms ?? 0) : null
    // The app may have been killed after the wheel landed but before the held letter was called.
    this.playHeldLetter()
    this.pausing.set(true)
    this.cues = []
  }

  get show(): Show {
    return this.history.show
  }

  /** Its language, and the title, currency and wording that its plan set, if any. */
  get look(): ShowLook {
    return { ...this.stored.header.look, ...this.history.look }
  }

  /** The title and currency from Settings, for what the plan did not set. */
  get settingsLook(): SettingsLook {
    return this.history.settingsLook ?? this.stored.header.settingsLook ?? this.deps.olderLook()
  }

  get isSealed(): boolean {
    return this.pool.sealed || this.stored.header.sealed === true
  }

  get hostPlays(): boolean {
    return this.isSealed || this.deps.options().hostPlays
  }

  /** Whether the board shows something other than the show. */
  get isHidden(): boolean {
    return this.history.blank || this.deps.isCovered()
  }

  get paused(): boolean {
    return this.pausing.isPaused
  }

  get areComputersHeld(): boolean {
    return this.pausing.areComputersHeld
  }

  /** The other verdict, straight after the app has ruled on what a person typed. */
  get overruling(): 'right' | 'wrong' | null {
    const { done, lastEvents } = this.history
    const verdict = lastEvents.find(({ type }) => type === 'answered-wrongly' || type === 'solved')
    if (done.at(-1)?.label !== TYPED_VERDICT || !verdict || !('seatId' in verdict)) return null
    if (findSeat(this.show, verdict.seatId)?.computer) return null
    return verdict.type === 'solved' ? 'wrong' : 'right'
  }

  get elapsedMs(): number | null {
    return this.startedAt === null ? null : Math.round(performance.now() - this.startedAt)
  }

  get pace(): PaceView | null {
    const { endTime } = this.history
    return endTime === null ? null : paceOf(this.show, this.times.upTo(this.elapsedMs ?? 0), endTime)
  }

  get clock(): ClockView | null {
    const { clock } = this.show
    if (!clock) return null
    const leftMs = Math.max(0, clock.leftMs - this.timer.elapsedMs)
    return { name: clock.name, lengthMs: clock.lengthMs, leftMs, running: isClockRunning(this.show) && !this.paused }
  }

  get posts(): BuzzerPost[] {
    return buzzerPosts(this.show)
  }

  get armed(): boolean {
    return this.posts.some(({ place }) => this.inputForBuzzer(place)?.type === 'buzzer')
  }

  get heldNote(): string | null {
    const { held } = this.history
    if (!held) return null
    if (inPhase(this.show, 'spinning')) return `${held.letter} is held until the wheel lands.`
    return `${held.letter} was not called. ${whyStillHeld(this.show, held)}`
  }

  command(command: ShowCommand, at: number): Refusal | null {
    if (at !== this.history.step) return STALE
    if (command.type === 'call-letter' && holdsLetters(this.show)) {
      return this.change(() => this.commit({ type: 'hold', letter: command.letter.toUpperCase() }))
    }
    return whyNot(this.show, command) ?? this.change(() => this.takeStep(command))
  }

  /** Returns whether the press did anything. */
  press(place: Place): boolean {
    const input = this.inputForBuzzer(place)
    return input !== null && this.change(() => this.takeStep(input)) === null
  }

  /** Holds the tiles for the moment that it takes to tell who pressed first. It publishes nothing, which would delay the buzz. */
  awaitBuzz(): void {
    this.isAwaitingBuzz = true
    this.catchUp()
  }

  /** The host may have acted in that moment, so the buzz goes to the first of these that still counts. */
  buzzFirstOf(places: Place[]): void {
    this.isAwaitingBuzz = false
    const input = places.map((place) => this.inputForBuzzer(place)).find((each) => each?.type === 'buzzer')
    this.change(() => input && this.takeStep(input))
  }

  undoOrRedo(type: 'undo' | 'redo', at: number): Refusal | null {
    if (at !== this.history.step) return STALE
    const { done, undone } = this.history
    if ((type === 'undo' ? done : undone).length === 0) {
      return { refused: `nothing-to-${type}`, message: `There is nothing to ${type}.` }
    }
    this.timer.stop()
    return this.change(() => {
      this.commit({ type })
      this.pausing.set(true)
      this.cues.push({ kind: 'cut' })
    })
  }

  overrule(at: number): Refusal | null {
    const verdict = this.overruling
    if (at !== this.history.step) return STALE
    if (!verdict)
      return { refused: 'no-verdict', message: 'Only a typed solution can be overruled, straight after it.' }
    this.timer.stop()
    return this.change(() => {
      this.commit({ type: 'undo' })
      return this.takeStep({ type: 'judge', verdict })
    })
  }

  pause(on: boolean): Refusal | null {
    if (!isClockRunning(this.show) && !computerToMove(this.show))
      return { refused: 'no-clock', message: 'No clock is running.' }
    if (!on && this.isHidden) return { refused: 'board-covered', message: 'Bring the show back on the board first.' }
    return this.change(() => void this.pausing.set(on))
  }

  blank(on: boolean): void {
    this.change(() => this.commit({ type: 'blank', on }))
  }

  /** Stops or starts the clock after the test card or the like has come or gone. */
  noteOverlayChanged(): void {
    if (isClockRunning(this.show)) this.change(() => null)
  }

  followSettings({ title = this.settingsLook.title, currency = this.settingsLook.currency }: ShowLook): void {
    const look = { title, currency }
    if (JSON.stringify(look) !== JSON.stringify(this.settingsLook)) this.commit({ type: 'settings-look', look })
  }

  setEndTime(time: number | null): void {
    this.commit({ type: 'end-time', time })
  }

  restyle(look: ShowLook): void {
    this.commit({ type: 'look', look })
  }

  /** Unlike a step, it publishes nothing, since a room's guesses come by the hundred. */
  noteGuests(entry: GuestEntry): void {
    this.commit(entry)
  }

  close(): void {
    this.catchUp()
    this.stored.journal.close()
  }

  /** What a press would be just now, if anything. */
  inputForBuzzer(place: Place): Exclude<Input, { type: 'tick' }> | null {
    const { buzzerSpins } = this.deps.options()
    return this.isHidden ? null : inputForPress(this.show, place, { buzzerSpins, paused: this.paused })
  }

  /** Every change goes through here: catch up with the clock, act, start the timer again, and publish. */
  private change(act: () => Refusal | null | undefined): Refusal | null {
    try {
      this.catchUp()
      return act() ?? null
    } finally {
      const { clock } = this.show
      this.pausing.followBoard()
      if (clock && isClockRunning(this.show) && !this.paused && !this.isAwaitingBuzz) this.timer.start(clock)
      this.deps.changed(this.cues.splice(0))
    }
  }

  private catchUp(): void {
    const { elapsedMs, hasOverslept } = this.timer
    this.timer.stop()
    if (hasOverslept) this.pausing.holdClock()
    if (elapsedMs > 0) this.tick(elapsedMs)
  }

  private tick(elapsedMs: number): undefined {
    const events = this.decide({ type: 'tick', elapsedMs })
    if (!Array.isArray(events)) return
    this.commit({ type: 'tick', events })
    this.playHeldLetter()
  }

  private playHeldLetter(): void {
    const { held } = this.history
    if (held && whyStillHeld(this.show, held) === null) this.takeStep({ type: 'call-letter', letter: held.letter })
  }

  private takeStep(input: Exclude<Input, { type: 'tick' }>): Refusal | null {
    const before = this.show
    const events = this.decide(input)
    if (!Array.isArray(events)) return events
    this.pausing.releaseComputers()
    this.startedAt ??= performance.now()
    const step: Entry = { type: 'step', label: labelOf(input, before, apply(before, events)), events }
    this.commit(step)
    const hasStarted = hasEvent(step, 'clock-started')
    // A pause belongs to the clock that was paused. Turning a tile by hand only restarts that clock.
    if (hasStarted && input.type !== 'turn-tile') this.pausing.releaseClock()
    if ((hasStarted || hasEvent(step, 'clock-restarted')) && this.deps.isBoardLost()) this.pausing.holdClock()
    if (hasEvent(step, 'puzzle-shown') && !this.stored.header.rehearsal)
      this.deps.played.note(playOf(this.show).puzzle.answer)
    return null
  }

  private decide(input: Input) {
    const chance = chanceFor(this.show.setup.seed, 'step', this.history.step)
    return decide(this.show, input, {
      chance,
      puzzles: this.pool.puzzles,
      seenElsewhere: this.seenElsewhere,
      turnSeconds: this.deps.options().turnSeconds,
      language: this.look.language,
      guessers: this.deps.guessers,
    })
  }

  private commit(entry: Entry): undefined {
    // Applied first, so that a fault in the rules can never leave a line that will not replay.
    this.history.record(entry)
    const record = { ...entry, ms: this.elapsedMs ?? 0, segment: this.show.segment }
    this.stored.journal.append(record)
    this.times.note(record)
    if ('events' in entry) this.cues.push(...cuesFor(entry.events, this.show, this.deps.translator()))
  }
}
