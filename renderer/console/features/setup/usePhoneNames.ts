import { isSameName } from '@shared/names'
import { MAX_MEMBERS } from '@shared/teams'
import { MAX_SEATS } from '@shared/vocabulary'
import { computed, watch, type Ref } from 'vue'
import { useTranslator } from '../../../common/translator'
import { phonesThatAre } from '../../core/phones'
import { remembered } from '../../core/remembered'
import { useConsole } from '../../core/store'
import { everyoneIn, inTeams, sheetOf, type DraftTeam } from './team-draft'

/**
 * The last name from each phone, for contestants and for teams. Each is added only once, so that the host can remove
 * it. `isAdded` is false if the list had it already.
 */
const offered = remembered<Record<string, { name: string; isAdded: boolean }>>('phone names', {})

/** Adds the names from admitted phones to set-up's list. Returns those who have a phone but are not listed. */
export function usePhoneNames(names: Ref<string[]>, teams: Ref<DraftTeam[]>) {
  const store = useConsole()
  const phones = computed(() => phonesThatAre('seated', store.view.network).filter(({ player }) => player.isRecent))
  const t = useTranslator()
  const sheet = computed(() => sheetOf(teams.value, t))
  // A phone may hold a team's own name.
  const listed = computed(() => (inTeams.value ? [...sheet.value.names, ...sheet.value.members.flat()] : names.value))
  const isListed = (name: string): boolean => listed.value.some((each) => isSameName(each, name))

  /** Returns whether there was room. */
  function add(name: string): boolean {
    const [smaller] = teams.value.toSorted((a, b) => everyoneIn(a).length - everyoneIn(b).length)
    const [list, most] = inTeams.value && smaller ? [smaller.members, MAX_MEMBERS] : [names.value, MAX_SEATS]
    const empty = list.findIndex((each) => each.trim() === '')
    if (empty === -1 && list.length >= most) return false
    list[empty === -1 ? list.length : empty] = name
    return true
  }

  /** For someone who has joined again under another name. Returns whether the old one was there. */
  function replace(old: string, name: string): boolean {
    const lists = inTeams.value ? teams.value.map(({ members }) => members) : [names.value]
    const list = lists.find((each) => each.includes(old))
    if (!list || phones.value.some(({ player }) => isSameName(player.name, old))) return false
    list[list.indexOf(old)] = isListed(name) ? '' : name
    return true
  }

  watch(
    [phones, inTeams],
    () => {
      for (const { id, player } of phones.value) {
        const [key, { name }] = [`${id} ${inTeams.value}`, player]
        const before = offered.value[key]
        if (before?.name === name) continue
        const isNew = !isListed(name)
        const isAdded = (before?.isAdded && replace(before.name, name)) || (isNew && add(name))
        offered.value[key] = { name, isAdded: isNew && isAdded }
      }
    },
    { immediate: true },
  )

  return computed(() => phones.value.map(({ player }) => player.name).filter((name) => !isListed(name)))
}
