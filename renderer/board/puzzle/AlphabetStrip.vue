<script setup lang="ts">
import type { PuzzleScene } from '@shared/board-view'

defineProps<{ letters: PuzzleScene['letters'] }>()
</script>

<template>
  <div class="alphabet" :style="{ fontSize: `${Math.min(44, 1250 / letters.length)}px` }" aria-hidden="true">
    <span v-for="{ letter, called } in letters" :key="letter" class="letter" :class="{ called }">{{ letter }}</span>
  </div>
</template>

<style scoped>
.alphabet {
  display: flex;
  justify-content: center;
  gap: 5px;
  width: 1836px;
  font-family: var(--font-text);
}

.letter {
  flex: 0 1 66px;
  min-width: 0;
  border: 2px solid var(--edge);
  border-radius: 9px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  line-height: 58px;
  text-align: center;
}

.called {
  border-color: transparent;
  background: #0007;
  color: var(--ink-spent);
  font-weight: 400;
  scale: 0.8;
}

.transparent .called {
  background: var(--shade);
}
</style>
