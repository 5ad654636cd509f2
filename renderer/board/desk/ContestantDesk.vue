<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import PodiumUnit from './PodiumUnit.vue'

defineProps<{ podiums: Podium[]; line: string }>()
</script>

<template>
  <div class="desk" :class="{ bare: podiums.length === 0 && !line }">
    <FitText class="line" role="status" :text="line" :size="42" wrap />
    <div class="podiums">
      <PodiumUnit
        v-for="podium in podiums"
        :key="podium.id"
        :podium="podium"
        :narrow="podiums.length > 4"
        :token-row="podiums.some(({ tokens }) => tokens.length > 0)"
      />
    </div>
  </div>
</template>

<style scoped>
.desk {
  position: absolute;
  inset: var(--desk-top) 0 0;
}

/* The floor runs past the stage, to fill a display of another shape. */
.desk:not(.bare)::before {
  content: '';
  position: absolute;
  inset: 0 -1000px -1200px;
  border-top: 3px solid var(--metal-mid);
  background: linear-gradient(var(--floor-low), var(--floor-high) 200px, var(--floor-low) 440px);
}

.line {
  position: absolute;
  inset: 6px 48px auto;
  height: 70px;
  font-family: var(--font-text);
  font-weight: 650;
  line-height: 1.1;
}

.podiums {
  position: absolute;
  inset: 104px 30px auto;
  display: flex;
  justify-content: center;
  gap: 18px;
}
</style>
