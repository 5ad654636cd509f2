import { Armchair, BellRing, Hand, Hourglass, Lock, Mic, RotateCw, Star, TimerOff, WifiOff } from '@lucide/vue'
import type { ButtonState } from '@shared/network'
import type { Component } from 'vue'

export type FaceName = ButtonState | 'offline'

interface Face {
  words: string
  icon: Component
  /** `live`: press now. `bright`: your turn. `dark`: wait. `dead`: out of play. */
  light: 'live' | 'bright' | 'dark' | 'dead'
  /** Milliseconds on and off, played as the state begins. Each state has its own pattern. */
  vibration?: number[]
}

export const FACES: Record<FaceName, Face> = {
  idle: { words: 'Stand by', icon: Hourglass, light: 'dark' },
  armed: { words: 'Buzz!', icon: BellRing, light: 'live', vibration: [80] },
  won: { words: 'You’re first!', icon: Star, light: 'bright', vibration: [90, 60, 90, 60, 260] },
  beaten: { words: 'Too late', icon: TimerOff, light: 'dark' },
  'locked-out': { words: 'Locked out', icon: Lock, light: 'dead', vibration: [600] },
  spin: { words: 'Spin!', icon: RotateCw, light: 'live', vibration: [50, 70, 50] },
  turn: { words: 'Your turn', icon: Mic, light: 'bright' },
  benched: { words: 'On the bench', icon: Armchair, light: 'dead' },
  check: { words: 'Press to test', icon: Hand, light: 'live' },
  offline: { words: 'No signal', icon: WifiOff, light: 'dead' },
}

/** An iPhone has no vibration, and other phones allow none until the page has been touched. */
export function vibrateFor(face: FaceName): void {
  const { vibration } = FACES[face]
  if (vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(vibration)
}
