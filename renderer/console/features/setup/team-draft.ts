import type { HomeView } from '@shared/console-view'
import { SIDES, type TeamSheet } from '@shared/teams'
import type { Ref } from 'vue'
import { namesIn } from '../../core/member-list'
import { remembered } from '../../core/remembered'

export interface DraftTeam {
  name: string
  members: string[]
  /** What is in the field for new members, and not yet in the list. */
  typing: string
}

// These survive a visit to the builder.
export const inTeams = remembered('in teams', false)
const teams = remembered<DraftTeam[]>('teams', [])

/** The first visit to set-up starts from the last show. */
export function useTeamDraft(home: HomeView): Ref<DraftTeam[]> {
  if (teams.value.length > 0) return teams
  inTeams.value = home.inTeams
  teams.value = SIDES.map(({ defaultName }, side) => ({
    name: home.teams?.names[side] ?? defaultName,
    members: [...(home.teams?.members[side] ?? [])],
    typing: '',
  }))
  return teams
}

/** A name that is still being typed counts, and an emptied field does not. */
export function everyoneIn({ members, typing }: DraftTeam): string[] {
  return [...members.filter((name) => name.trim() !== ''), ...namesIn(typing)]
}

export function sheetOf(draft: DraftTeam[]): TeamSheet {
  return {
    names: SIDES.map(({ defaultName }, side) => draft[side]?.name.trim() || defaultName),
    members: draft.map(everyoneIn),
  }
}
