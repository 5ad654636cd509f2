import type { ClockName, WheelStop } from './vocabulary'

export type Tile = { index: number; shown: false } | { index: number; shown: true; character: string }

export interface WheelView<Wedge> {
  /** Clockwise. */
  wedges: Wedge[]
  /** Where the wheel rests, or where the spin in progress will end. */
  stop: WheelStop
  /** Set during a spin, which the view's clock times. */
  spinningFrom: WheelStop | null
}

/** `leftMs` is as of the view's arrival. A window counts down from there while it is running. */
export interface Countdown {
  lengthMs: number
  leftMs: number
  running: boolean
}

export interface ClockView extends Countdown {
  name: ClockName
}
