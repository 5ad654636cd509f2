<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import PodiumUnit from '../podiums/PodiumUnit.vue'
import TeamFloor from '../teams/TeamFloor.vue'

defineProps<{ podiums: Podium[]; line: string }>()
</script>

<template>
  <div class="desk" :class="{ bare: podiums.length === 0 && !line }">
    <FitText
      class="line"
      :class="{ spoken: line, silent: !line && podiums.length > 0 }"
      role="status"
      :text="line"
      :size="42"
      wrap
    />
    <TeamFloor v-if="podiums.some(({ team }) => team)" :podiums="podiums" />
    <div v-else class="podiums" :style="{ '--seats': podiums.length }">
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
  inset: var(--floor-top) 0 0;
}

/* The floor runs past the stage, to fill a display of another shape. */
.desk:not(.bare)::before {
  content: '';
  position: absolute;
  inset: 0 -1000px -1200px;
  border-top: 4px solid var(--metal-mid);
  background:
    linear-gradient(var(--floor-low) 82px, var(--edge) 82px 84px, #0009 84px, transparent 130px),
    linear-gradient(transparent 300px, var(--floor-low) 500px),
    repeating-conic-gradient(from -1.5deg at 50% -420px, var(--beam) 0 3deg, transparent 0 6deg),
    radial-gradient(1300px 330px at 50% 280px, var(--floor-lit), var(--floor-high));
}

/* With no line to show, the rail above the podiums shows a row of lights. */
.line.silent {
  background: radial-gradient(circle, #fff 4px, var(--bulb) 6px 7px, transparent 8px) center / 48px 100%;
  mask: linear-gradient(90deg, transparent, #000 35% 65%, transparent);
}

.line {
  position: absolute;
  inset: 9px 48px auto;
  height: 70px;
  font-family: var(--font-text);
  font-weight: 600;
  line-height: 1.1;
}

.podiums {
  position: absolute;
  inset: 106px 30px auto;
  display: flex;
  justify-content: center;
  gap: clamp(16px, 96px / var(--seats) + 4px, 36px);
}

/* Over video there is no floor, so the line gets its own background. */
.transparent .desk::before,
.transparent .silent {
  visibility: hidden;
}

.transparent .spoken {
  border-radius: 35px;
  background: var(--floor-low);
  box-shadow: 0 0 0 3px var(--metal-mid);
  border-inline: 28px solid transparent;
}
</style>
