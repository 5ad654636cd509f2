<script setup lang="ts">
import type { PlayPage } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import ClockDial from '../parts/ClockDial.vue'
import { useCountUp } from '../parts/useCountUp'
import SidePanel from './SidePanel.vue'

const props = defineProps<{ page: PlayPage }>()
const t = useTranslator()

const counted = useCountUp(() => props.page.result.score)
const score = computed(() => Math.round(counted.value))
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
    <SidePanel :caption="t(page.clock ? 'drop.words' : 'drop.score')">
      <FitText class="figure" :text="t.number(page.clock ? page.result.words : score)" :size="104" tabular />
      <div v-if="page.clock" class="small">{{ t('drop.point-count', { count: score }) }}</div>
      <div v-if="page.best" class="small">
        {{ t(page.place === null ? 'drop.best-so-far' : 'drop.to-beat', { result: page.best }) }}
      </div>
    </SidePanel>
    <ClockDial v-if="page.clock" class="clock" :clock="page.clock" />
  </div>
</template>

<style scoped>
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
