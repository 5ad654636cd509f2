<script setup lang="ts">
import type { PuzzleCard, PuzzleUse } from '@shared/puzzles'
import MiniBoard from '../../../ui/MiniBoard.vue'
import { SEGMENT_KINDS } from '../edits/segment-kinds'

defineProps<{ card?: PuzzleCard | null; use: PuzzleUse }>()
</script>

<template>
  <div class="stacked preview">
    <MiniBoard :rows="card?.rows" />
    <p v-if="card" class="aside">
      {{ card.letterCount }} letters. The bonus round’s free letters turn {{ Math.round(card.givenShare * 100) }}%.
      <span v-if="!card.suits.includes(use)" class="caution">
        It is not the usual sort for a {{ SEGMENT_KINDS[use].name.toLowerCase() }}, but it can be played.
      </span>
    </p>
  </div>
</template>

<style scoped>
.preview {
  gap: 8px;
}
.caution {
  display: block;
  color: var(--gold);
}
</style>
