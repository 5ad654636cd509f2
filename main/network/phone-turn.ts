import type { PhoneTurn } from '@shared/room'
import { inPhase } from '../engine/core/state'
import { deskLetters } from '../engine/views/desk'
import { whyNot } from '../engine/show/decide'
import type { AppLink } from './app-link'
import type { Standing } from './phones'

/** What a phone may play just now, if anything. The letters are those of a masked desk, so they tell no secret. */
export function turnOf(standing: Standing, { live, settings }: AppLink): PhoneTurn | undefined {
  const player = standing.state === 'seated' && standing.player
  const show = settings.current.options.phonePlays && !live()?.isHidden && live()?.show
  if (!player || !show || player.podium.status !== 'turn' || (player.member && player.member.role !== 'up')) return
  // The Final Spin is the host's.
  const canSpin = !inPhase(show, 'final-wheel') && whyNot(show, { type: 'spin' }) === null
  // A called letter would cost the turn, and a doubled tap must not.
  const letters = deskLetters(show, true).map(({ letter, vowel, called, allowed }) => ({
    letter,
    vowel,
    allowed: allowed && !called,
  }))
  return { canSpin, letters }
}
