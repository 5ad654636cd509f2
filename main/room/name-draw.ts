import type { ClockView, Scene } from '@shared/board-view'
import type { GuestView } from '@shared/room'
import { WEDGE_COUNT } from '@shared/show-parts'
import type { WheelStop } from '@shared/vocabulary'
import { randomInt } from 'node:crypto'
import { shuffled } from '../engine/core/chance'

const SPIN_MS = 7000
const START: WheelStop = { position: 0, third: 1 }

/** One spin of a wheel of guests' names. Every candidate has the same chance, though the wheel holds only 24. */
export class NameDraw {
  readonly winner: GuestView
  hasLanded = false
  private readonly wedges: { name: string }[]
  private readonly position = randomInt(WEDGE_COUNT)
  private readonly startedAt = performance.now()
  private readonly timer: ReturnType<typeof setTimeout>

  constructor(candidates: [GuestView, ...GuestView[]], landed: () => void) {
    const order = shuffled(candidates, { below: (count) => randomInt(count) }).slice(0, WEDGE_COUNT)
    const guestAt = (position: number): GuestView =>
      order[((position - this.position + WEDGE_COUNT) % WEDGE_COUNT) % order.length] ?? candidates[0]
    this.winner = guestAt(this.position)
    this.wedges = Array.from({ length: WEDGE_COUNT }, (_, position) => ({ name: guestAt(position).name }))
    this.timer = setTimeout(() => {
      this.hasLanded = true
      landed()
    }, SPIN_MS)
  }

  get scene(): Scene {
    const { wedges, position, hasLanded, winner } = this
    const wheel = { wedges, stop: { ...START, position }, spinningFrom: hasLanded ? null : START }
    return { kind: 'draw', wheel, winner: hasLanded ? { name: winner.name, team: winner.team } : null }
  }

  get clock(): ClockView | null {
    const leftMs = Math.max(0, Math.round(SPIN_MS - (performance.now() - this.startedAt)))
    return this.hasLanded ? null : { name: 'spin', lengthMs: SPIN_MS, leftMs, running: true }
  }

  cancel(): void {
    clearTimeout(this.timer)
  }
}
