<script setup lang="ts">
import { Eraser, Shuffle, Undo2 } from '@lucide/vue'
import { charactersOf, fitsIn } from '@shared/names'
import { MAX_MEMBERS, SIDES } from '@shared/teams'
import { MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS } from '@shared/vocabulary'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import { useTranslator } from '../../../common/translator'
import { isTouch } from '../../core/device'
import { dealEvenly, regrouped } from '../../core/member-list'
import AppButton from '../../ui/AppButton.vue'
import { everyoneIn, looksOf, sheetOf, type DraftTeam } from './team-draft'
import TeamList from './TeamList.vue'
import TeamPicker from './TeamPicker.vue'

const COUNTS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index)

const teams = defineModel<DraftTeam[]>({ required: true })
const root = useTemplateRef('root')
/** The teams before a shuffle, a clearing or a new count, until the host changes them again. */
const before = shallowRef<DraftTeam[] | null>(null)

const t = useTranslator()
const sheet = computed(() => sheetOf(teams.value, t))
const looks = computed(() => looksOf(teams.value, t))
const isPair = computed(() => teams.value.length === SIDES.length)
const picked = ref(0)
const count = computed({
  get: () => teams.value.length,
  set: (wanted) => replaceMembers(regrouped(sheet.value.members, wanted)),
})

const everyone = computed(() => teams.value.flatMap(everyoneIn))
const trouble = computed(() => {
  const long = everyone.value.find((name) => !fitsIn(name.trim(), MAX_NAME_LENGTH))
  if (long)
    return `Shorten “${charactersOf(long).slice(0, MAX_NAME_LENGTH).join('')}…” to ${MAX_NAME_LENGTH} characters.`
  const isCrowded = teams.value.some((team) => everyoneIn(team).length > MAX_MEMBERS)
  return isCrowded ? `A team has at most ${MAX_MEMBERS} members. Deal them into more teams.` : null
})

function change(changed: (team: DraftTeam, side: number) => DraftTeam): void {
  before.value = null
  teams.value = teams.value.map(changed)
}

function replaceTeams(others: DraftTeam[]): void {
  teams.value = others
  if (picked.value >= others.length) picked.value = 0
}

function replaceMembers(lists: string[][]): void {
  const old = teams.value
  replaceTeams(lists.map((members, side) => ({ name: old[side]?.name ?? '', members, typing: '' })))
  before.value = old
}

function putBack(old: DraftTeam[]): void {
  replaceTeams(old)
  before.value = null
}

function move(from: number, index: number, to: number): void {
  const mover = teams.value[from]?.members[index] ?? ''
  change((team, side) => {
    if (side === from) return { ...team, members: team.members.toSpliced(index, 1) }
    return side === to ? { ...team, members: [...team.members, mover] } : team
  })
}

async function goTo(side: number): Promise<void> {
  picked.value = side
  await nextTick()
  root.value?.querySelector<HTMLElement>(`[data-side='${side}'] [data-adding]`)?.focus()
}
onMounted(() => isTouch.value || goTo(0))
</script>

<template>
  <div ref="root" class="team-setup" :class="{ many: !isPair }">
    <label class="inline wide">
      Number of teams
      <select v-model="count">
        <option v-for="each in COUNTS" :key="each" :value="each">{{ each }}</option>
      </select>
    </label>
    <TeamPicker v-if="!isPair" v-model="picked" :sheet="sheet" :looks="looks" />
    <template v-for="(team, side) in teams" :key="side">
      <TeamList
        v-if="looks[side] && (isPair || side === picked)"
        :data-side="side"
        :team="team"
        :look="looks[side]"
        :side="side"
        :team-names="sheet.names"
        @change="change((each, at) => (at === side ? { ...each, ...$event } : each))"
        @move="(index, to) => move(side, index, to)"
        @done="side < count - 1 ? goTo(side + 1) : root?.closest('form')?.requestSubmit()"
      />
    </template>
    <p v-if="trouble" class="trouble wide" role="alert">{{ trouble }}</p>
    <div class="inline wide">
      <AppButton
        size="small"
        data-repeats
        :icon="Shuffle"
        :why-not="everyone.length < 2 ? 'Add everyone to any team first.' : null"
        @press="replaceMembers(dealEvenly(everyone, count, Math.random))"
      >
        Shuffle and deal evenly
      </AppButton>
      <AppButton v-if="before" size="small" tone="quiet" :icon="Undo2" @press="putBack(before)">Put back</AppButton>
      <AppButton
        v-if="everyone.length > 0"
        class="push"
        size="small"
        tone="quiet"
        :icon="Eraser"
        @press="replaceMembers(regrouped([], count))"
      >
        Clear
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.team-setup {
  display: grid;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 8px;
}
.many {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
.wide {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
}
@media (width < 1000px) {
  .team-setup {
    grid-template: auto / minmax(0, 1fr);
  }
}
</style>
