<script setup lang="ts">
import { Search } from '@lucide/vue'
import { chordOf } from '@shared/keys'
import { PUZZLE_USES, USE_NAMES } from '@shared/puzzles'
import { figure } from '@shared/tally'
import type { PuzzleFilter } from '@shared/workshop-commands'
import type { Answers } from '@shared/workshop-view'
import { computed, useTemplateRef } from 'vue'
import { useKeys } from '../../core/keys'

const props = defineProps<{ categories: Answers['puzzles']['categories'] }>()
const emit = defineEmits<{ down: [] }>()
const filter = defineModel<PuzzleFilter>({ required: true })
const search = useTemplateRef('search')

const part = <Key extends keyof PuzzleFilter>(key: Key) =>
  computed({
    get: () => filter.value[key],
    set: (value) => (filter.value = { ...filter.value, [key]: value === '' ? undefined : value }),
  })
const [text, category, use, played] = [part('text'), part('category'), part('use'), part('played')]

/** The chosen category stays listed after its last puzzle has gone. */
const offered = computed(() => {
  const name = category.value
  const isGone = name !== undefined && props.categories.every((each) => each.name !== name)
  return [...props.categories, ...(isGone ? [{ name, count: 0 }] : [])].sort((a, b) => a.name.localeCompare(b.name))
})

useKeys({
  onKeyDown(event, stroke) {
    if (chordOf(stroke, []) !== 'Ctrl+F') return
    event.preventDefault()
    search.value?.select()
  },
})
</script>

<template>
  <div class="filters" role="search">
    <div class="search">
      <Search :size="15" />
      <input
        ref="search"
        v-model="text"
        type="search"
        aria-label="Search puzzles"
        aria-keyshortcuts="Control+F"
        placeholder="Search"
        maxlength="300"
        @keydown.down.prevent="emit('down')"
      />
    </div>
    <select v-model="category" aria-label="Filter by category" :class="{ on: category }">
      <option :value="undefined">Any category</option>
      <option v-for="{ name, count } in offered" :key="name" :value="name">{{ name }} ({{ figure(count) }})</option>
    </select>
    <select v-model="use" aria-label="Filter by round" :class="{ on: use }">
      <option :value="undefined">Any round</option>
      <option v-for="each in PUZZLE_USES" :key="each" :value="each">{{ USE_NAMES[each] }}</option>
    </select>
    <select v-model="played" aria-label="Filter by played" :class="{ on: played !== undefined }">
      <option :value="undefined">Played or not</option>
      <option :value="false">Unplayed</option>
      <option :value="true">Played</option>
    </select>
  </div>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  padding: 10px 10px 6px;
}
.search {
  position: relative;
  display: flex;
  flex: 100 1 150px;
}
svg {
  position: absolute;
  top: 10px;
  left: 10px;
  color: var(--soft);
}
input {
  width: 100%;
  padding-left: 32px;
}
select {
  flex: 1 1 auto;
  padding: 0 6px;
  font-size: 13px;
  text-overflow: ellipsis;
}
select:first-of-type {
  width: 130px;
}
.on {
  border-color: var(--gold);
  color: var(--gold);
}
option {
  color: var(--ink);
}
@container (width < 560px) {
  .search {
    flex-basis: 100%;
  }
}
</style>
