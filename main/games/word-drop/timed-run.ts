import { WATER_ROWS, type PlayPage, type WordDropCue } from '@shared/word-drop'
import type { RunInput } from '../../common/run-input'
import type { Rules, Tips } from '../../engine/games/word-drop/rules'
import { dueIn, elapse, startRun, steer, type Run, type Steer } from '../../engine/games/word-drop/run'
import { tipAt, tutorsMove } from '../../engine/games/word-drop/tutor'
import { ClockTimer } from '../../show/clock-timer'

/** A tip goes by itself after this, so that the tutorial needs no key press. */
const TIP_MS = 7000

interface Listener {
  run: RunInput
  cue(cue: WordDropCue): void
  /** The clock has moved the run on. */
  changed(): void
  ended(): void
}

function cuesBetween(before: Run, after: Run): WordDropCue[] {
  const [was, now] = [before.phase, after.phase]
  const cues: WordDropCue[] = []
  if (was.name === 'falling' && after.well !== before.well) {
    const load = after.well.entries().filter(([{ x }]) => x === was.place.x).length
    cues.push({ kind: 'word-drop', event: after.rules.shape.water && load <= WATER_ROWS + 1 ? 'splash' : 'land' })
  } else if (was.name === 'falling' && now.name === 'falling' && was.place.x !== now.place.x) {
    cues.push({ kind: 'word-drop', event: 'move' })
  }
  if (now.name === 'clearing' && after.found !== before.found) {
    const letters = Math.max(...now.matches.map(({ word }) => word.length))
    cues.push({ kind: 'word-drop', event: 'clear', letters, chain: now.chain })
  }
  if (now.name === 'over' && was.name !== 'over') cues.push({ kind: 'word-drop', event: now.ending })
  return cues
}

/** One run in real time: its clock, its pauses, and the tutorial's own moves. */
export class TimedRun {
  run: Run
  /** The tip that is holding the tutorial still. */
  tip: keyof Tips | null = null
  private state: 'ready' | 'playing' | 'paused' = 'ready'
  private tipLeftMs = 0
  private readonly tipsShown = new Set<keyof Tips>()
  private readonly timer = new ClockTimer({
    run: (input) => this.on.run(input),
    tick: (elapsedMs) => {
      this.change(() => this.pass(elapsedMs))
      this.on.changed()
    },
    overslept: () => {
      this.pause()
      this.on.changed()
    },
  })

  constructor(
    rules: Rules,
    seed: number,
    private readonly playsItself: boolean,
    private readonly on: Listener,
  ) {
    this.run = startRun(rules, seed)
  }

  get status(): PlayPage['status'] {
    if (this.run.phase.name === 'over') return 'over'
    return this.state === 'playing' && this.tip ? 'tip' : this.state
  }

  /** Of the time limit, at this instant. */
  get leftMs(): number | null {
    return this.run.leftMs && Math.max(0, this.run.leftMs - this.timer.elapsedMs)
  }

  /** Starts, resumes, or goes on from a tip. */
  go(): void {
    this.change(() => {
      if (this.state === 'ready') this.on.cue({ kind: 'word-drop', event: 'start' })
      if (this.state === 'playing') this.tip = null
      this.state = 'playing'
    })
  }

  pause(): void {
    if (this.state === 'playing') this.change(() => void (this.state = 'paused'))
  }

  steer(move: Steer): void {
    if (this.status === 'playing' && !this.playsItself) this.change(() => this.become(steer(this.run, move)))
  }

  /** Sends the letter as far towards a column as it can go, or drops it if it is there. */
  tap(column: number): void {
    const { phase, well } = this.run
    if (phase.name !== 'falling' || column >= well.width || this.status !== 'playing' || this.playsItself) return
    const way = column - phase.place.x
    const moves = way === 0 ? ['drop' as const] : Array<Steer>(Math.abs(way)).fill(way < 0 ? 'left' : 'right')
    this.change(() => this.become(moves.reduce(steer, this.run)))
  }

  /** Every change goes through here: catch up with the clock, act, then start the timer again. */
  private change(act: () => void): void {
    const { elapsedMs } = this.timer
    this.timer.stop()
    if (elapsedMs > 0) this.pass(elapsedMs)
    act()
    if (this.state !== 'playing' || this.status === 'over') return
    if (this.playsItself && !this.tip) this.teach()
    const leftMs = this.tip ? this.tipLeftMs : dueIn(this.run)
    this.timer.start({ name: 'turn', lengthMs: leftMs, leftMs, stopped: false })
  }

  private pass(ms: number): void {
    // The tutor has a move to make at every step, so a late timer must not skip one.
    if (!this.tip) return this.become(elapse(this.run, this.playsItself ? Math.min(ms, dueIn(this.run)) : ms))
    this.tipLeftMs -= ms
    if (this.tipLeftMs <= 0) this.tip = null
  }

  private teach(): void {
    const move = tutorsMove(this.run)
    if (move) this.become(steer(this.run, move))
    const tip = tipAt(this.run)
    if (!tip || this.tipsShown.has(tip)) return
    this.tipsShown.add(tip)
    this.tip = tip
    this.tipLeftMs = TIP_MS
  }

  private become(next: Run): void {
    const before = this.run
    this.run = next
    for (const cue of cuesBetween(before, next)) this.on.cue(cue)
    if (next.phase.name === 'over' && before.phase.name !== 'over') this.on.ended()
  }
}
