import { Armchair, BellRing, Hand, Hourglass, Lock, Mic, RotateCw, Star, TimerOff, WifiOff } from '@lucide/vue'
import type { ButtonState } from '@shared/network'
import type { Component } from 'vue'
import { vibrate } from '../vibrate'

export type FaceName = ButtonState | 'offline'

interface Face {
  icon: Component
  /** `live`: press now. `bright`: your turn. `dark`: wait. `dead`: out of play. */
  light: 'live' | 'bright' | 'dark' | 'dead'
  /** Milliseconds on and off, played as the state begins. Each state has its own pattern. */
  vibration?: number[]
}

export const FACES: Record<FaceName, Face> = {
  idle: { icon: Hourglass, light: 'dark' },
  armed: { icon: BellRing, light: 'live', vibration: [80] },
  won: { icon: Star, light: 'bright', vibration: [90, 60, 90, 60, 260] },
  beaten: { icon: TimerOff, light: 'dark' },
  'locked-out': { icon: Lock, light: 'dead', vibration: [600] },
  spin: { icon: RotateCw, light: 'live', vibration: [50, 70, 50] },
  turn: { icon: Mic, light: 'bright' },
  benched: { icon: Armchair, light: 'dead' },
  check: { icon: Hand, light: 'live' },
  offline: { icon: WifiOff, light: 'dead' },
}

export function vibrateFor(face: FaceName): void {
  const { vibration } = FACES[face]
  if (vibration) vibrate(vibration)
}
