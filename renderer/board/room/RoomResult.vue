<script setup lang="ts">
import type { PuzzleResult } from '@shared/room'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'

/** It is `large` where the room had the puzzle to itself. */
defineProps<{ result: PuzzleResult; large: boolean }>()
const t = useTranslator()
</script>

<template>
  <div class="room-result" :class="{ large }">
    <HeadlineText
      class="count"
      :text="result.right > 0 ? t('room.had-it', { count: result.right }) : t('room.stumped')"
      :size="large ? 96 : 52"
    />
    <div v-if="result.first !== null" class="first">
      <FitText class="label" :text="t('room.first', { count: result.right })" :size="large ? 36 : 32" />
      <FitText class="name" :text="result.first" :size="large ? 80 : 52" />
    </div>
  </div>
</template>

<style scoped>
.room-result {
  display: flex;
  gap: 36px;
  width: 1780px;
  height: 76px;
  padding-left: 40px;
  overflow: clip;
  border: 4px solid transparent;
  border-radius: 38px;
  background:
    linear-gradient(var(--panel-high), var(--panel-low)) padding-box,
    var(--metal) border-box;
  animation: open 300ms ease-out backwards;
}

.large {
  height: 150px;
}

.count {
  flex: 1;
}

.count:only-child {
  margin-right: 40px;
}

.first {
  display: grid;
  grid-template: 1fr / 280px 1fr;
  gap: 0 20px;
  width: 940px;
  padding-right: 32px;
  font-weight: 900;
  animation: slide 350ms 500ms ease-out backwards;
}

.label {
  --align: right;

  color: var(--ink-soft);
  text-transform: uppercase;
}

.name {
  --align: left;
}

.large .first {
  grid-template: 42px 1fr / 1fr;
  width: 740px;
  padding: 6px 32px 0 56px;
  background: var(--tile-face);
  color: #0b0b12;
  clip-path: polygon(30px 0, 100% 0, 100% 100%, 0 100%);
}

.large .first > * {
  --align: center;
}

.large .label {
  color: #9c0a1e;
}

@keyframes open {
  from {
    opacity: 0;
    transform: scaleX(0.6);
  }
}

@keyframes slide {
  from {
    transform: translateX(100%);
  }
}
</style>
