import type { Help } from '@shared/seat-options'
import { current } from './seats'
import { playOf, type Seat, type Show } from './state'
import type { Step } from './step'

export const hasHelp = (seat: Seat, help: Help): boolean => seat.helps.includes(help)

/** For whoever has the turn. */
export const vowelPriceOf = (show: Show): number =>
  hasHelp(current(show), 'free-vowels') ? 0 : show.setup.rules.vowelPrice

export const hasSecondTry = (show: Show): boolean =>
  hasHelp(current(show), 'second-try') && !playOf(show, 'round').isMissForgiven

/** Uses up their second try, if they have one. */
export function forgiveMiss(step: Step): boolean {
  if (!hasSecondTry(step.show)) return false
  step.emit({ type: 'miss-forgiven', seatId: current(step.show).id })
  return true
}
