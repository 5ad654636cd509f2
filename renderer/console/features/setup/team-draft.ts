import type { HomeView } from '@shared/console-view'
import type { Translator } from '@shared/messages'
import { SIDES, teamPlace, usualTeamNames, type TeamSheet } from '@shared/teams'
import { seatPlace, type Place } from '@shared/vocabulary'
import type { Ref } from 'vue'
import { namesIn } from '../../core/member-list'
import { remembered } from '../../core/remembered'

export interface DraftTeam {
  /** Empty for the usual name, which follows the language and the number of teams. */
  name: string
  members: string[]
  /** What is in the field for new members, and not yet in the list. */
  typing: string
}

// These survive a visit to the builder.
export const inTeams = remembered('in teams', false)
const teams = remembered<DraftTeam[]>('teams', [])

const usualNames = (count: number, t: Translator) => usualTeamNames(count, (number) => t('board.table', { number }))

/** The first visit to set-up starts from the last show. */
export function useTeamDraft(home: HomeView, t: Translator): Ref<DraftTeam[]> {
  if (teams.value.length > 0) return teams
  inTeams.value = home.inTeams
  const { names = [], members = [] } = home.teams ?? {}
  teams.value = usualNames(Math.max(names.length, SIDES.length), t).map((usual, index) => ({
    name: names[index] === usual ? '' : (names[index] ?? ''),
    members: [...(members[index] ?? [])],
    typing: '',
  }))
  return teams
}

/** A name that is still being typed counts, and an emptied field does not. */
export function everyoneIn({ members, typing }: DraftTeam): string[] {
  return [...members.filter((name) => name.trim() !== ''), ...namesIn(typing)]
}

/** How set-up shows a team: what its fields call it, its name if it is given none, and its colour. */
export interface TeamLook {
  label: string
  usualName: string
  place: Place
}

export function looksOf({ length }: DraftTeam[], t: Translator): TeamLook[] {
  return usualNames(length, t).map((usualName, index) =>
    length === SIDES.length
      ? { label: `${SIDES[index]?.colour} team`, usualName, place: teamPlace(index) }
      : { label: `Team ${index + 1}`, usualName, place: seatPlace(index) },
  )
}

export function sheetOf(draft: DraftTeam[], t: Translator): TeamSheet {
  return {
    names: usualNames(draft.length, t).map((usual, index) => draft[index]?.name.trim() || usual),
    members: draft.map(everyoneIn),
  }
}
