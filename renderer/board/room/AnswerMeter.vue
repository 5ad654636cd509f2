<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

defineProps<{ count: number; guests: number }>()
const t = useTranslator()
</script>

<!-- A row of lights that fills as the room locks in. -->
<template>
  <div class="answer-meter">
    <FitText class="count" :text="t('room.locked-in-of', { count, guests })" :size="104" tabular />
    <div class="lights"><div class="lit" :style="{ transform: `scaleX(${count / (guests || 1)})` }" /></div>
  </div>
</template>

<style scoped>
/* Its own layer, so that a new count repaints nothing else. */
.answer-meter {
  display: grid;
  grid-template-rows: 1fr 64px;
  padding: 0 60px 20px;
  will-change: opacity;
}

.count {
  font-weight: 900;
  filter: var(--keyline);
}

.lights {
  position: relative;
  background: #ffffff24;
  mask: repeating-linear-gradient(90deg, #000 0 28px, transparent 0 36px);
}

.lit {
  position: absolute;
  inset: 0;
  background: linear-gradient(var(--metal-high), var(--accent));
  transform-origin: left;
}
</style>
