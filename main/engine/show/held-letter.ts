import type { SeatId } from '@shared/vocabulary'
import { inPhase, type Show } from '../core/state'
import { whyNot } from './decide'

/** A letter typed during a spin, and whose spin that was. */
export interface HeldLetter {
  letter: string
  turn: SeatId
}

/** A letter that is called while the wheel spins is held, and played when it lands. */
export function holdsLetters(show: Show): boolean {
  return show.play?.kind === 'round' && inPhase(show, 'spinning')
}

/** Why the held letter cannot be called now, or null. */
export function whyStillHeld(show: Show, { letter, turn }: HeldLetter): string | null {
  if (show.play?.kind !== 'round' || show.play.turn !== turn) return 'The turn has passed.'
  return whyNot(show, { type: 'call-letter', letter })?.message ?? null
}
