<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import ScorePanel from './ScorePanel.vue'

defineProps<{ label: string; left: number; outOf: number }>()
</script>

<template>
  <ScorePanel :label="label">
    <FitText :text="String(left)" :size="80" tabular />
    <div class="bulbs" :style="{ gap: outOf > 10 ? '3px' : '8px' }">
      <i v-for="bulb in outOf" :key="bulb" :class="{ lit: bulb <= left }" />
    </div>
  </ScorePanel>
</template>

<style scoped>
.bulbs {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 22px;
  margin-bottom: 10px;
}

i {
  flex: 0 1 22px;
  aspect-ratio: 1;
  border-radius: 50%;
  box-shadow: inset 0 0 0 2px var(--ink-spent);
}

.lit {
  background: radial-gradient(#fff 25%, var(--bulb) 55%);
  box-shadow: none;
}
</style>
