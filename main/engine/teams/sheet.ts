import { repeatedName } from '@shared/names'
import { SIDES, type TeamSheet } from '@shared/teams'

/** Why a show cannot start with these teams, or null. */
export function sheetProblem({ names, members }: TeamSheet): string | null {
  if (names.length !== SIDES.length || members.length !== SIDES.length) return 'A team show has exactly two teams.'
  const shared = repeatedName(names)
  if (shared) return `Both teams are called ${shared}. Rename one of them.`
  for (const [seatId, team] of members.entries()) {
    const repeated = repeatedName(team)
    if (team.length === 0) return `Nobody is playing for ${names[seatId]}. A team needs at least one member.`
    if (repeated) return `Two members of ${names[seatId]} are called ${repeated}. Add an initial to one of them.`
  }
  return null
}
