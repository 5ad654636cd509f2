<script setup lang="ts">
import type { LibraryPuzzle } from '@shared/workshop-view'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useDraft } from '../edits/draft'
import { pinsOf } from '../edits/rundown'

const props = defineProps<{ puzzles: LibraryPuzzle[] }>()
const emit = defineEmits<{ step: [by: number]; pick: [] }>()
const at = defineModel<number>({ required: true })
const { plan } = useDraft()
const list = useTemplateRef('list')

watchPostEffect(() => props.puzzles[at.value] && list.value?.children[at.value]?.scrollIntoView({ block: 'nearest' }))

const pinned = computed(() => new Set(pinsOf(plan.value).map((pin) => pin?.answer)))

function noteOn({ typed, played, category }: LibraryPuzzle): string {
  if (pinned.value.has(typed)) return `Pinned · ${category}`
  return played ? `Played · ${category}` : category
}
</script>

<template>
  <ul
    ref="list"
    role="listbox"
    tabindex="0"
    aria-label="Matching puzzles"
    :aria-activedescendant="puzzles[at] && `match-${at}`"
    @keydown.up.prevent="emit('step', -1)"
    @keydown.down.prevent="emit('step', 1)"
    @keydown.enter.prevent="emit('pick')"
  >
    <li
      v-for="(puzzle, index) in puzzles"
      :id="`match-${index}`"
      :key="index"
      class="hoverable"
      role="option"
      :aria-selected="index === at"
      @click="at = index"
      @dblclick="emit('pick')"
    >
      <span class="one-line" :title="puzzle.answer">{{ puzzle.answer }}</span>
      <span class="aside one-line" :title="noteOn(puzzle)">{{ noteOn(puzzle) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  overflow-y: auto;
  border-radius: 8px;
  background: var(--ground);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) fit-content(40%);
  align-items: center;
  gap: 12px;
  height: 30px;
  padding: 0 10px;
  cursor: pointer;
}
li[aria-selected='true'] {
  background: #ffc94a24;
  box-shadow: inset 3px 0 var(--gold);
}
.touch li {
  min-height: 44px;
}
</style>
