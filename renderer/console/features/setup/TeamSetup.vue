<script setup lang="ts">
import { Eraser, Shuffle, Undo2 } from '@lucide/vue'
import { charactersOf, fitsIn } from '@shared/names'
import { MAX_MEMBERS } from '@shared/teams'
import { MAX_NAME_LENGTH } from '@shared/vocabulary'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { isTouch } from '../../core/device'
import { dealEvenly } from '../../core/member-list'
import AppButton from '../../ui/AppButton.vue'
import { everyoneIn, type DraftTeam } from './team-draft'
import TeamList from './TeamList.vue'

const teams = defineModel<DraftTeam[]>({ required: true })
const root = useTemplateRef('root')
/** The teams before a shuffle or a clearing, until the host changes them again. */
const before = shallowRef<DraftTeam[] | null>(null)

const everyone = computed(() => teams.value.flatMap(everyoneIn))
const trouble = computed(() => {
  const long = everyone.value.find((name) => !fitsIn(name.trim(), MAX_NAME_LENGTH))
  if (long)
    return `Shorten “${charactersOf(long).slice(0, MAX_NAME_LENGTH).join('')}…” to ${MAX_NAME_LENGTH} characters.`
  const isCrowded = teams.value.some((team) => everyoneIn(team).length > MAX_MEMBERS)
  return isCrowded ? `A team has at most ${MAX_MEMBERS} members.` : null
})

function change(changed: (team: DraftTeam, side: number) => DraftTeam): void {
  before.value = null
  teams.value = teams.value.map(changed)
}

function replaceMembers(lists: string[][]): void {
  const old = teams.value
  change((team, side) => ({ ...team, members: lists[side] ?? [], typing: '' }))
  before.value = old
}

function putBack(old: DraftTeam[]): void {
  change((team, side) => old[side] ?? team)
}

function moveOver(from: number, index: number): void {
  const mover = teams.value[from]?.members[index] ?? ''
  change((team, side) => ({
    ...team,
    members: side === from ? team.members.toSpliced(index, 1) : [...team.members, mover],
  }))
}

const focusAdding = (side: number) => root.value?.querySelectorAll<HTMLElement>('[data-adding]')[side]?.focus()
onMounted(() => isTouch.value || focusAdding(0))
</script>

<template>
  <div ref="root" class="team-setup">
    <TeamList
      v-for="(team, side) in teams"
      :key="side"
      :team="team"
      :side="side"
      @change="change((each, at) => (at === side ? { ...each, ...$event } : each))"
      @move-over="moveOver(side, $event)"
      @done="side === 0 ? focusAdding(1) : root?.closest('form')?.requestSubmit()"
    />
    <p v-if="trouble" class="trouble wide" role="alert">{{ trouble }}</p>
    <div class="inline wide">
      <AppButton
        size="small"
        data-repeats
        :icon="Shuffle"
        :why-not="everyone.length < 2 ? 'Add everyone to either team first.' : null"
        @press="replaceMembers(dealEvenly(everyone, Math.random))"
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
        @press="replaceMembers([])"
      >
        Clear
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.team-setup {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 8px;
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
