<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { USE_NAMES } from '@shared/puzzles'
import type { LibraryPuzzle, PackSummary } from '@shared/workshop-view'
import AppButton from '../../ui/AppButton.vue'
import MiniBoard from '../../ui/MiniBoard.vue'
import LetterCounts from './LetterCounts.vue'
import { openCopyOf } from './navigation'

defineProps<{ pack: PackSummary; puzzle: LibraryPuzzle }>()
</script>

<template>
  <section class="stacked viewer" aria-label="Puzzle">
    <h3 class="one-line" :title="`From ${pack.name}`">From {{ pack.name }}</h3>
    <MiniBoard :rows="puzzle.rows" />
    <p class="category">{{ puzzle.category }}</p>
    <p v-if="puzzle.hint" class="aside">Hint: {{ puzzle.hint }}</p>
    <p v-if="puzzle.note" class="aside">Note: {{ puzzle.note }}</p>
    <LetterCounts :card="puzzle" :alphabet="pack.alphabet" />
    <p class="aside">
      Suits: {{ puzzle.suits.map((use) => USE_NAMES[use]).join(', ') || 'no round in particular' }} ·
      {{ puzzle.played ? 'Played' : 'Not played yet' }}
    </p>
    <div class="stacked gap-8 last">
      <p class="aside">Its pack cannot be changed, but a copy can.</p>
      <AppButton :icon="Copy" @press="openCopyOf(pack.id)">Make a copy to edit</AppButton>
    </div>
  </section>
</template>

<style scoped>
.viewer {
  flex: 1 0 auto;
}
h3 {
  font-size: 15px;
  line-height: 24px;
}
.viewer .category {
  padding: 5px 10px;
  border-radius: 7px;
  background: var(--raised);
  font-weight: 700;
  overflow-wrap: anywhere;
  text-align: center;
}
.last {
  margin-top: auto;
}
</style>
