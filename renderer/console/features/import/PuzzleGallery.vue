<script setup lang="ts">
import { computed, onMounted, onScopeDispose, ref, useTemplateRef } from 'vue'
import { usePaged } from '../../core/usePaged'
import MiniBoard from '../../ui/MiniBoard.vue'
import VirtualList from '../../ui/VirtualList.vue'
import PuzzleCaption from './PuzzleCaption.vue'

const LEAST_WIDTH = 185
const GAP = 18
/** The aspect ratio of `MiniBoard`. */
const HEIGHT_PER_WIDTH = 0.345
const CAPTION_HEIGHT = 42

const props = defineProps<{ count: number }>()
const { sight, page } = usePaged<'import-puzzles'>(() => ({ type: 'import-puzzles' }))

const room = useTemplateRef('room')
const width = ref(800)
const observer = new ResizeObserver(([entry]) => (width.value = entry?.contentRect.width || width.value))
onMounted(() => room.value && observer.observe(room.value))
onScopeDispose(() => observer.disconnect())

const across = computed(() => Math.max(1, Math.floor(width.value / (LEAST_WIDTH + GAP))))
const rowHeight = computed(() => Math.ceil((width.value / across.value - GAP) * HEIGHT_PER_WIDTH) + CAPTION_HEIGHT)

function cardsIn(row: number) {
  const first = row * across.value
  const { offset = 0, answer = [] } = page.value ?? {}
  return Array.from({ length: Math.min(across.value, props.count - first) }, (_, at) => answer[first + at - offset])
}
</script>

<template>
  <div ref="room" class="gallery">
    <VirtualList
      role="group"
      aria-label="Puzzles to import"
      :count="Math.ceil(count / across)"
      :row-height="rowHeight"
      @sight="sight = { first: $event.first * across, last: ($event.last + 1) * across }"
    >
      <template #default="{ index }">
        <div class="row" :style="{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))`, gap: `${GAP}px` }">
          <figure v-for="(card, at) in cardsIn(index)" :key="at">
            <MiniBoard :rows="card?.rows" />
            <figcaption><PuzzleCaption :puzzle="card" /></figcaption>
          </figure>
        </div>
      </template>
    </VirtualList>
  </div>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
.row {
  display: grid;
  padding-right: 4px;
}
figure {
  margin: 0;
}
</style>
