<script setup lang="ts">
import { chordOf } from '@shared/keys'
import type { Span } from '@shared/workshop-commands'
import type { LibraryPuzzle } from '@shared/workshop-view'
import { computed, ref, useTemplateRef } from 'vue'
import { isTouch } from '../../core/device'
import { strokeOf } from '../../core/keystrokes'
import VirtualList from '../../ui/VirtualList.vue'
import PuzzleRow from './PuzzleRow.vue'
import { between, holds, including, toggled } from './spans'

const ROW_HEIGHT = isTouch.value ? 44 : 32
const TOAST_HEIGHT = 56

const props = defineProps<{ total: number; puzzleAt: (place: number) => LibraryPuzzle | undefined }>()
const emit = defineEmits<{ sight: [rows: { first: number; last: number }]; edit: []; remove: [] }>()
const spans = defineModel<Span[]>({ required: true })
const list = useTemplateRef('list')

const lastVisited = ref(0)
const cursor = computed(() => Math.min(lastVisited.value, props.total - 1))
/** Where a Shift range starts, and what was selected apart from it. */
let anchor = { place: 0, rest: [] as Span[] }

function visit(wanted: number, how: 'only' | 'toggle' | 'extend' | 'pass'): void {
  const place = Math.max(0, Math.min(wanted, props.total - 1))
  if (spans.value.length === 0) anchor = { place: cursor.value, rest: [] }
  if (how === 'extend') spans.value = including(anchor.rest, between(anchor.place, place))
  else if (how !== 'pass') {
    anchor = { place, rest: toggled(how === 'toggle' ? spans.value : [], place) }
    spans.value = anchor.rest
  }
  lastVisited.value = place
}

function onClick(place: number, { shiftKey, ctrlKey, metaKey, target }: MouseEvent): void {
  const isToggle = ctrlKey || metaKey || (target as Element).closest('[data-tick]')
  visit(place, shiftKey ? 'extend' : isToggle ? 'toggle' : 'only')
}

function placeFor(key: string): number | undefined {
  const [at, page] = [cursor.value, (list.value?.rowsInSight() ?? 2) - 1]
  const ends = { Home: 0, End: props.total - 1 }
  return { ArrowUp: at - 1, ArrowDown: at + 1, PageUp: at - page, PageDown: at + page, ...ends }[key]
}

function onKeyDown(event: KeyboardEvent): void {
  const stroke = strokeOf(event)
  const place = placeFor(event.key)
  // With nothing selected, the first arrow takes the row that the cursor is on.
  const stays = spans.value.length === 0 && event.key.startsWith('Arrow') && !stroke.shift && !stroke.control
  const actions: Partial<Record<string, () => unknown>> = {
    Space: () => visit(cursor.value, 'toggle'),
    'Ctrl+A': () => (spans.value = [[0, props.total]]),
    Esc: () => (spans.value = []),
    Enter: () => (visit(cursor.value, 'only'), emit('edit')),
    Delete: () => emit('remove'),
    Backspace: () => emit('remove'),
  }
  const action = actions[chordOf(stroke, [])]
  if (place !== undefined)
    visit(stays ? cursor.value : place, stroke.shift ? 'extend' : stroke.control ? 'pass' : 'only')
  else if (action) action()
  else return
  if (place !== undefined) list.value?.bringIntoSight(cursor.value)
  event.preventDefault()
}

defineExpose({
  focus: () => list.value?.focus(),
  goTo(place: number, how: 'only' | 'pass' = 'pass'): void {
    visit(place, how)
    list.value?.bringIntoSight(cursor.value)
    if (how === 'only') list.value?.focus()
  },
})
</script>

<template>
  <VirtualList
    ref="list"
    class="puzzles"
    role="listbox"
    aria-label="Puzzles"
    aria-multiselectable="true"
    :aria-activedescendant="puzzleAt(cursor) && `puzzle-${cursor}`"
    :count="total"
    :row-height="ROW_HEIGHT"
    :clearance="TOAST_HEIGHT"
    @sight="emit('sight', $event)"
    @keydown="onKeyDown"
  >
    <template #default="{ index }">
      <PuzzleRow
        :id="`puzzle-${index}`"
        :class="{ cursor: index === cursor }"
        :puzzle="puzzleAt(index)"
        :selected="holds(spans, index)"
        :aria-posinset="index + 1"
        :aria-setsize="total"
        @click="onClick(index, $event)"
        @dblclick="emit('edit')"
      />
    </template>
  </VirtualList>
</template>

<style scoped>
.puzzles:focus-visible:has(.cursor) {
  outline: 0;
}
.puzzles:focus-visible .cursor {
  border-radius: 4px;
  outline: 2px solid #fff;
  outline-offset: -2px;
}
</style>
