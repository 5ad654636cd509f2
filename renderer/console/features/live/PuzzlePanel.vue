<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { computed } from 'vue'
import { isCompact } from '../../core/device'
import AnswerGrid from './AnswerGrid.vue'
import HintLine from './HintLine.vue'
import PeekButton from './PeekButton.vue'
import PuzzleTools from './PuzzleTools.vue'

const props = defineProps<{ show: LiveView }>()
const puzzle = computed(() => props.show.puzzle)
</script>

<template>
  <section class="app-panel panel" aria-label="Current puzzle">
    <div class="inline head">
      <h2 :class="puzzle?.category ? 'one-line' : 'eyebrow'" :title="puzzle?.category">
        {{ puzzle ? puzzle.category || 'Puzzle hidden' : 'No puzzle just now' }}
      </h2>
      <span v-if="puzzle && !puzzle.onBoard" class="inline gap-4 badge"><EyeOff :size="13" />Not on the board yet</span>
      <span v-if="puzzle?.isRepeat" class="inline gap-4 badge repeat">Pack used up: a repeat</span>
      <div v-if="!isCompact" class="inline push tools">
        <PeekButton />
        <PuzzleTools :show="show" />
      </div>
    </div>
    <AnswerGrid :puzzle="puzzle" />
    <HintLine v-if="puzzle?.hint || puzzle?.note" :puzzle="puzzle" :tool="show.tools.hint" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 6px;
  padding: 8px 8px 8px 14px;
}
h2.one-line {
  font-size: 16px;
}
.badge {
  flex: none;
  padding: 2px 8px;
  border-radius: 10px;
  background: #1b3354;
  color: #b9d8ff;
  font-size: 12px;
  font-weight: 600;
}
.repeat {
  background: #ffc94a24;
  color: var(--gold);
}
.tools {
  flex: none;
  gap: 5px;
}
@media (height < 700px) {
  .panel {
    gap: 2px;
    padding-block: 4px;
  }
}

.compact .panel {
  gap: 1px;
  padding: 3px 4px;
}
.compact .head {
  gap: 4px;
  height: 18px;
  padding: 0 4px;
}
.compact h2 {
  margin-right: auto;
}
.compact h2.one-line {
  font-size: 13px;
}
.compact .badge {
  padding: 0 6px;
  font-size: 10.5px;
}
/* The tools leave little room on a tablet, so the badges go under the category. */
.tablet .head {
  display: grid;
  grid-template: auto auto / auto minmax(0, 1fr) auto;
  gap: 0 6px;
}
.tablet .head h2 {
  grid-area: 1 / 1 / 2 / 3;
}
.tablet .head:not(:has(.badge)) h2 {
  grid-row-end: 3;
}
.tablet .badge {
  grid-row: 2;
  justify-self: start;
  padding-block: 0;
  font-size: 11px;
  white-space: nowrap;
}
.tablet .badge + .repeat {
  display: none;
}
.tablet .tools {
  grid-area: 1 / 3 / 3;
}
.tablet .tools :deep(svg) {
  display: none;
}
</style>
