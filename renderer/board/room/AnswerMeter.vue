<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

defineProps<{ count: number; guests: number }>()
const t = useTranslator()
</script>

<!-- A row of lights that fills as the room locks in. -->
<template>
  <div class="answer-meter">
    <FitText class="count" :text="t('room.locked-in-of', { count, guests })" :size="52" tabular />
    <div class="lights"><div class="lit" :style="{ transform: `scaleX(${count / guests})` }" /></div>
  </div>
</template>

<style scoped>
/* Its own layer, so that a new count repaints nothing else. */
.answer-meter {
  display: grid;
  grid-template: 64px / 700px 780px;
  gap: 20px;
  padding: 0 28px;
  border: 2px solid var(--edge);
  border-radius: 34px;
  background: var(--panel-low);
  will-change: opacity;
}

.count {
  font-weight: 900;
}

.lights {
  position: relative;
  margin: 14px 0;
  background: #ffffff24;
}

.lit,
.lights::after {
  position: absolute;
  inset: 0;
}

.lit {
  background: var(--accent);
  transform-origin: left;
}

.lights::after {
  content: '';
  background: repeating-linear-gradient(90deg, transparent 0 20px, var(--panel-low) 0 26px);
}
</style>
