<script setup lang="ts">
import type { PuzzleResult } from '@shared/room'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

/** It is `large` where the room had the puzzle to itself. */
defineProps<{ result: PuzzleResult; large: boolean }>()
const t = useTranslator()
</script>

<template>
  <div class="room-result" :class="{ large }">
    <FitText
      class="count"
      :text="result.right > 0 ? t('room.had-it', { count: result.right }) : t('room.stumped')"
      :size="large ? 96 : 36"
      :wrap="large"
    />
    <div v-if="result.first !== null" class="first">
      <FitText class="label" :text="t('room.first', { count: result.right })" :size="large ? 44 : 28" />
      <FitText class="name" :text="result.first" :size="large ? 110 : 36" />
    </div>
  </div>
</template>

<style scoped>
.room-result {
  display: flex;
  gap: 36px;
  font-weight: 900;
}

.count {
  flex: 1;
  color: var(--accent);
}

.first {
  display: grid;
  flex: 1.2;
  grid-template: 1fr / 1fr 2fr;
  gap: 0 14px;
}

.label {
  --align: right;

  color: var(--ink-soft);
  text-transform: uppercase;
}

.name {
  --align: left;
}

.large .count {
  filter: var(--keyline);
}

.large .first {
  --from: 200px;

  grid-template: 60px 1fr / 1fr;
  padding: 14px 60px 8px;
  background: var(--tile-face);
  color: #0b0b12;
  clip-path: polygon(44px 0, 100% 0, calc(100% - 44px) 100%, 0 100%);
  animation: slide-in 350ms 500ms ease-out backwards;
}

.large .first > * {
  --align: center;

  color: inherit;
}
</style>
