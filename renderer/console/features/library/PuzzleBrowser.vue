<script setup lang="ts">
import type { PuzzleFilter, Span } from '@shared/workshop-commands'
import type { LibraryPuzzle, PackSummary, WorkshopView } from '@shared/workshop-view'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useConsole } from '../../core/store'
import { usePaged } from '../../core/usePaged'
import NoPuzzles from './NoPuzzles.vue'
import { useOpenEdit } from './open-edit'
import PuzzleFilters from './PuzzleFilters.vue'
import PuzzleList from './PuzzleList.vue'
import SelectionBar from './SelectionBar.vue'
import SidePanel from './SidePanel.vue'
import { sizeOf } from './spans'

/** With no `pack`, it lists the puzzles of every unsealed pack. */
const props = defineProps<{ workshop: WorkshopView; pack: PackSummary | null }>()
const store = useConsole()
const list = useTemplateRef('list')
const side = useTemplateRef('side')

const criteria = shallowRef<PuzzleFilter>({})
const isFiltered = computed(() => Object.values(criteria.value).some((criterion) => criterion !== undefined))
const filter = computed(() => ({ ...criteria.value, packIds: props.pack ? [props.pack.id] : undefined }))
const { sight, page } = usePaged<'puzzles'>(() => ({ type: 'puzzles', filter: filter.value }))
const total = computed(() => page.value?.answer.total ?? 0)
const categories = computed(() => page.value?.answer.categories ?? [])
const puzzleAt = (place: number) => page.value?.answer.puzzles[place - page.value.offset]

const spans = shallowRef<Span[]>([])
const count = computed(() => sizeOf(spans.value))
const selection = computed(() => ({ filter: filter.value, spans: spans.value }))
const ownPacks = computed(() => props.workshop.packs.filter(({ origin }) => origin === 'own'))

// The selection holds row numbers, which may mean other puzzles after any change.
watch([() => criteria.value, () => props.workshop.outcome?.id], () => (spans.value = []))
watch(criteria, () => list.value?.goTo(0))
// The selection's buttons disappear with it, so the focus needs somewhere to go.
watch(count, () => document.activeElement === document.body && list.value?.focus(), { flush: 'post' })

/** The one selected puzzle, which is kept when its row scrolls away. */
const chosen = shallowRef<LibraryPuzzle | null>(null)
watch([spans, page], () => {
  const place = count.value === 1 ? spans.value[0]?.[0] : undefined
  chosen.value = place === undefined ? null : (puzzleAt(place) ?? chosen.value)
})

/** Resolves to false if the save is refused, so that the host can correct it. */
async function saveIfChanged(): Promise<boolean> {
  const editor = side.value?.editor
  const isSaved = !editor?.isChanged() || (await editor.save())
  if (!isSaved) editor?.focus()
  return isSaved
}
useOpenEdit(saveIfChanged)

async function pick(picked: Span[]): Promise<void> {
  if (side.value?.editor?.isChanged() && JSON.stringify(picked) !== JSON.stringify(spans.value)) {
    if (!(await saveIfChanged())) return
    await nextTick()
    // The changed puzzle may have left a filtered list, and moved the others up.
    if (isFiltered.value) return
  }
  spans.value = picked
}

/** The selection is cleared first, so that a second press cannot delete the rows that move up. */
async function remove(): Promise<void> {
  const doomed = selection.value
  if (count.value === 0) return store.remarkOn('Select a puzzle first.')
  spans.value = []
  if (await store.send({ type: 'delete-puzzles', selection: doomed })) spans.value = doomed.spans
}

// A new puzzle goes at the end, so the list scrolls there.
const isAdding = shallowRef(false)
watch(
  page,
  () => {
    if (!isAdding.value || (!isFiltered.value && total.value !== props.pack?.size)) return
    isAdding.value = false
    if (!isFiltered.value) list.value?.goTo(total.value - 1)
  },
  { flush: 'post' },
)

async function edit(): Promise<void> {
  await nextTick()
  side.value?.editor?.focus()
}

function stopEditing(): void {
  spans.value = []
  list.value?.focus()
}
</script>

<template>
  <div class="browser">
    <section class="app-panel listing" :aria-label="pack ? 'Puzzles in this pack' : 'All puzzles'">
      <template v-if="pack?.size !== 0">
        <PuzzleFilters v-model="criteria" :categories="categories" @down="list?.goTo(0, 'only')" />
        <SelectionBar
          v-bind="{ selection, count, total, isFiltered }"
          :can-delete="pack ? pack.origin === 'own' : ownPacks.length > 0"
          :targets="ownPacks.filter(({ id }) => id !== pack?.id)"
          @all="spans = $event ? [[0, total]] : []"
          @remove="remove"
          @unfilter="criteria = {}"
        />
      </template>
      <PuzzleList
        v-if="total > 0"
        ref="list"
        class="list"
        :model-value="spans"
        :total="total"
        :puzzle-at="puzzleAt"
        @update:model-value="pick"
        @sight="sight = $event"
        @edit="edit"
        @remove="remove"
      />
      <NoPuzzles v-else-if="page" :is-filtered="pack?.size !== 0" />
    </section>
    <SidePanel
      ref="side"
      v-bind="{ pack, chosen, categories }"
      :packs="workshop.packs"
      @added="isAdding = true"
      @done="stopEditing"
    />
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 29vw, 540px);
  gap: 8px;
}
.listing {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  container-type: inline-size;
}
.list {
  flex: 1 1 0;
}
.narrow .browser {
  grid-template: minmax(0, 1fr) minmax(0, 0.85fr) / minmax(0, 1fr);
}
</style>
