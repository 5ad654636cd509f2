<script setup lang="ts">
import type { PlayPage } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import ClockDial from '../parts/ClockDial.vue'
import { useCountUp } from '../parts/useCountUp'
import SidePanel from './SidePanel.vue'

const props = defineProps<{ page: PlayPage }>()

const counted = useCountUp(() => props.page.result.score)
const score = computed(() => Math.round(counted.value).toLocaleString('en-US'))
</script>

<template>
  <div class="score-column">
    <SidePanel :caption="page.mode">
      <div
        class="title"
        :class="{ seat: page.place !== null }"
        :style="page.place === null ? {} : placeStyle(page.place)"
      >
        <FitText :text="page.title" :size="52" wrap />
      </div>
    </SidePanel>
    <SidePanel :caption="page.clock ? 'Words' : 'Score'">
      <FitText class="figure" :text="page.clock ? String(page.result.words) : score" :size="104" tabular />
      <div v-if="page.clock" class="small">{{ score }} points</div>
      <div v-if="page.best" class="small">{{ page.place === null ? 'Best' : 'To beat' }}: {{ page.best }}</div>
    </SidePanel>
    <ClockDial v-if="page.clock" class="clock" :clock="page.clock" />
  </div>
</template>

<style scoped>
.score-column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
}

.title {
  display: grid;
  height: 104px;
  font-weight: 900;
}

.seat {
  padding: 6px 16px;
  border-radius: 12px;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
}

.figure {
  height: 116px;
  color: var(--accent);
  font-weight: 900;
}

.small {
  font: 700 32px/1.15 var(--font-text);
}

.score-column .clock {
  justify-self: center;
  width: 320px;
  height: 320px;
}
</style>
