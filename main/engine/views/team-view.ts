import type { Podium } from '@shared/board-view'
import type { MemberId, MemberView, TeamView } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { playerOf, playingMember } from '../core/player'
import { isUnsolved, type Show } from '../core/state'
import { queueOf } from '../teams/lineup'
import { memberName } from '../teams/teams'

const ROLES: Partial<Record<Podium['status'], MemberView['role']>> = { turn: 'up', buzzed: 'buzzed', winner: 'solved' }

/** Undefined for a seat with no members. */
export function teamViewOf(show: Show, seatId: SeatId, status: Podium['status']): TeamView | undefined {
  const { teams, play } = show
  const lineup = teams?.lineups[seatId]
  if (!teams || !lineup || queueOf(lineup).length === 0) return undefined

  const player = playingMember(show, seatId)
  const takesTurns = play?.kind === 'round' && isUnsolved(show)
  const next = takesTurns ? queueOf(lineup)[status === 'turn' ? 1 : 0] : undefined
  const viewOf = (id: MemberId): MemberView => {
    const role = play && id === player ? ROLES[status] : undefined
    return { id, name: memberName(teams, id), role: role ?? (id === next ? 'next' : null) }
  }
  return {
    stage: lineup.stage.map((id) => (id === null ? null : viewOf(id))),
    bench: lineup.bench.map(viewOf),
    player: playerOf(show, seatId).name,
  }
}
