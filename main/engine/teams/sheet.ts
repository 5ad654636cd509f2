import { repeatedName } from '@shared/names'
import type { TeamSheet } from '@shared/teams'

/** Why a show cannot start with these teams, or null. */
export function sheetProblem({ names, members }: TeamSheet): string | null {
  if (names.length !== members.length) return 'Give one list of members for each team. A list may be empty.'
  const shared = repeatedName(names)
  if (shared) return `${names.length === 2 ? 'Both' : 'Two'} teams are called ${shared}. Rename one of them.`
  for (const [seatId, team] of members.entries()) {
    const repeated = repeatedName(team)
    if (repeated) return `Two members of ${names[seatId]} are called ${repeated}. Add an initial to one of them.`
  }
  return null
}
