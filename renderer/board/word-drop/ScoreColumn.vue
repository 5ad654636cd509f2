<script setup lang="ts">
import type { PlayPage } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import ClockDial from '../parts/ClockDial.vue'
import StatBlock from '../parts/StatBlock.vue'
import { useCountUp } from '../parts/useCountUp'

const props = defineProps<{ page: PlayPage }>()
const t = useTranslator()

const counted = useCountUp(() => props.page.result.score)
const score = computed(() => Math.round(counted.value))
</script>

<template>
  <div class="score-column veiled">
    <StatBlock :label="page.mode">
      <div class="title slanted" :style="page.place === null ? {} : placeStyle(page.place)">
        <FitText :text="page.title" :size="52" wrap />
      </div>
    </StatBlock>
    <StatBlock :label="t(page.clock ? 'drop.words' : 'drop.score')">
      <FitText class="figure" :text="t.number(page.clock ? page.result.words : score)" :size="150" tabular />
      <div v-if="page.clock" class="prose">{{ t('drop.point-count', { count: score }) }}</div>
      <div v-if="page.best" class="prose">
        {{ t(page.place === null ? 'drop.best-so-far' : 'drop.to-beat', { result: page.best }) }}
      </div>
    </StatBlock>
    <ClockDial v-if="page.clock" class="clock" :clock="page.clock" />
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.score-column {
  text-align: center;
}

.title {
  display: grid;
  height: 104px;
  padding: 6px 28px;
  background: var(--place, var(--slab));
  color: var(--place-ink, var(--ink));
  font-weight: 900;
}

.figure {
  height: 168px;
  color: var(--accent);
  font-weight: 900;
}

.score-column .clock {
  justify-self: center;
  width: 280px;
  height: 280px;
}
</style>
