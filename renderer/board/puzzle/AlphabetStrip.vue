<script setup lang="ts">
import type { PuzzleScene } from '@shared/board-view'
import { useStage } from '../state/context'

defineProps<{ letters: PuzzleScene['letters'] }>()
const { isLarge } = useStage()
</script>

<template>
  <div
    class="alphabet"
    :style="`font-size: ${isLarge ? Math.min(50, 1300 / letters.length) : Math.min(36, 1000 / letters.length)}px`"
    aria-hidden="true"
  >
    <span v-for="{ letter, called } in letters" :key="letter" class="letter" :class="{ called }">{{ letter }}</span>
  </div>
</template>

<style scoped>
.alphabet {
  display: flex;
  align-items: center;
  justify-content: center;
  color: var(--ink-soft);
  font-family: var(--font-text);
  font-weight: 700;
}

.letter {
  flex: 0 1 max(44px, 1.22em);
  min-width: 0;
  text-align: center;
}

.called {
  color: color-mix(in oklab, var(--ink-spent) 70%, var(--panel-low));
}
</style>
