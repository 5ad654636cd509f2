<script setup lang="ts">
import type { PuzzleCard, PuzzleUse } from '@shared/puzzles'
import MiniBoard from '../../../ui/MiniBoard.vue'
import { SEGMENT_KINDS } from '../edits/segment-kinds'

defineProps<{ card?: PuzzleCard | null; use: PuzzleUse }>()
</script>

<template>
  <div class="stacked gap-8">
    <MiniBoard :rows="card?.rows" />
    <div v-if="card" class="aside">
      <p>
        {{ card.letterCount }} letters. The bonus round’s free letters turn {{ Math.round(card.givenShare * 100) }}%.
      </p>
      <p v-if="!card.suits.includes(use)" class="caution">
        It is not the usual sort for a {{ SEGMENT_KINDS[use].name.toLowerCase() }}, but it can be played.
      </p>
    </div>
  </div>
</template>
