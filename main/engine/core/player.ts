import type { Translator } from '@shared/messages'
import type { MemberId } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { Stage } from '../teams/stage'
import { memberName, type Teams } from '../teams/teams'
import { nameOf } from './seats'
import { inPhase, type Show } from './state'

/** The ways that the desk names whoever is playing for a seat. For a single contestant each is just their name. */
export interface Player {
  /** To their face: "Ann". */
  name: string
  /** Before a verb: "Ann of Uroda". A team's own name may be singular or plural, so it never takes one. */
  subject: string
  /** To end a phrase: " for Uroda", or nothing. */
  forTeam: string
}

/** Whoever is answering or has solved, and at other times whoever is up. */
export function playingMember(show: Show, { answerer, lineups }: Teams, seatId: SeatId): MemberId {
  const { phase } = show
  const hasSolved = phase.name === 'settled' ? phase.winner === seatId : 'solved' in phase && phase.solved
  const hasTheFloor = answerer?.seatId === seatId && (inPhase(show, 'judging') || hasSolved)
  return hasTheFloor ? answerer.memberId : new Stage(lineups).up(seatId)
}

export function playerOf(show: Show, seatId: SeatId, memberId?: MemberId): Player {
  const { teams } = show
  const seat = nameOf(show, seatId)
  if (!teams) return { name: seat, subject: seat, forTeam: '' }
  const name = memberName(teams, memberId ?? playingMember(show, teams, seatId))
  return { name, subject: `${name} of ${seat}`, forTeam: ` for ${seat}` }
}

/** The values by which a message names whoever is playing for a seat. `team` is empty for a single contestant. */
export function namesOf(show: Show, seatId: SeatId, t: Translator, memberId?: MemberId) {
  const { name } = playerOf(show, seatId, memberId)
  const team = show.teams ? nameOf(show, seatId) : ''
  return { name, team, who: team ? t('part.member', { name, team }) : name }
}
