import { MAX_MEMBERS } from '@shared/teams'
import { MAX_SEATS } from '@shared/vocabulary'
import { watch, type Ref } from 'vue'
import { useConsole } from '../store'
import { everyoneIn, inTeams, type DraftTeam } from '../teams/team-draft'
import { phonesThatAre } from './devices'

const isAmong = (name: string, names: string[]): boolean =>
  names.some((other) => other.trim().toLowerCase() === name.toLowerCase())

/** Each is added once, so that the host can take a name out again. */
const added = new Set<string>()

/** Whoever the host has let in from a phone joins the list in set-up. */
export function usePhoneNames(names: Ref<string[]>, teams: Ref<DraftTeam[]>): void {
  const store = useConsole()

  function addContestant(name: string): void {
    if (isAmong(name, names.value)) return
    const empty = names.value.findIndex((each) => each.trim() === '')
    if (empty !== -1) names.value[empty] = name
    else if (names.value.length < MAX_SEATS) names.value.push(name)
  }

  function addMember(name: string): void {
    if (isAmong(name, teams.value.flatMap(everyoneIn))) return
    const [smaller] = teams.value.toSorted((a, b) => everyoneIn(a).length - everyoneIn(b).length)
    if (smaller && smaller.members.length < MAX_MEMBERS) smaller.members.push(name)
  }

  watch(
    [() => store.view.network, inTeams],
    () => {
      for (const { id, address, player } of phonesThatAre('seated', store.view.network)) {
        const entry = JSON.stringify([id, player.name, inTeams.value])
        if (address === null || added.has(entry)) continue
        added.add(entry)
        if (inTeams.value) addMember(player.name)
        else addContestant(player.name)
      }
    },
    { immediate: true },
  )
}
