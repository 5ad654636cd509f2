import type { Translator } from '@shared/messages'
import type { MemberId } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { upIn } from '../teams/lineup'
import { memberName } from '../teams/teams'
import { nameOf } from './seats'
import { hasStage, inPhase, type Show } from './state'

/** The ways that the desk names whoever is playing for a seat. Where no member is, each is just the seat's name. */
export interface Player {
  /** To their face: "Ann". */
  name: string
  /** Before a verb: "Ann of Uroda". A team's own name may be singular or plural, so it never takes one. */
  subject: string
  /** To end a phrase: " for Uroda", or nothing. */
  forTeam: string
}

/**
 * Whoever is answering or has solved, and at other times whoever is up. Undefined where the seat plays as one: it has
 * no members, or they share a buzzer in a toss-up, and so nobody can tell who pressed it.
 */
export function playingMember(show: Show, seatId: SeatId): MemberId | undefined {
  const { phase, play, teams } = show
  const lineup = teams?.lineups[seatId]
  if (!teams || !lineup || (play?.kind === 'toss-up' && !hasStage(show))) return undefined
  const { answerer } = teams
  const hasSolved = phase.name === 'settled' ? phase.winner === seatId : 'solved' in phase && phase.solved
  const hasTheFloor = answerer?.seatId === seatId && (inPhase(show, 'judging') || hasSolved)
  return hasTheFloor ? answerer.memberId : upIn(lineup)
}

export function playerOf(show: Show, seatId: SeatId, memberId = playingMember(show, seatId)): Player {
  const { teams } = show
  const seat = nameOf(show, seatId)
  if (!teams || memberId === undefined) return { name: seat, subject: seat, forTeam: '' }
  const name = memberName(teams, memberId)
  return { name, subject: `${name} of ${seat}`, forTeam: ` for ${seat}` }
}

/** The values by which a message names whoever is playing for a seat. `team` is empty where no member is. */
export function namesOf(show: Show, seatId: SeatId, t: Translator, memberId?: MemberId) {
  const { name, forTeam } = playerOf(show, seatId, memberId)
  const team = forTeam && nameOf(show, seatId)
  return { name, team, who: team ? t('part.member', { name, team }) : name }
}
