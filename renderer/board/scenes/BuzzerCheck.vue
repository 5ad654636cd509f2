<script setup lang="ts">
import type { CheckedBuzzer } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import BuzzerLamp from '../parts/BuzzerLamp.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import { needsTwoRows } from '../podiums/crowd'
import StageBuzzers from '../teams/StageBuzzers.vue'

const props = defineProps<{ buzzers: CheckedBuzzer[] }>()
const t = useTranslator()
const inTwoRows = computed(() => needsTwoRows(props.buzzers.length))
const nameSize = computed(() => (props.buzzers.length > 4 && !inTwoRows.value ? 38 : 56))
</script>

<template>
  <div class="buzzer-check">
    <HeadlineText class="heading" :text="t('check.heading')" :size="100" />
    <StageBuzzers v-if="buzzers.some(({ stage }) => stage)" :buzzers="buzzers" />
    <div
      v-else
      class="buzzers"
      :class="{ crowded: buzzers.length > 4, 'two-rows': inTwoRows }"
      :style="{ '--across': Math.ceil(buzzers.length / 2) }"
    >
      <div
        v-for="buzzer in buzzers"
        :key="buzzer.place"
        class="buzzer"
        :class="{ heard: buzzer.presses > 0 }"
        :style="placeStyle(buzzer.place)"
      >
        <BuzzerLamp class="button" :presses="buzzer.presses" />
        <FitText class="name" :text="buzzer.name" :size="nameSize" wrap />
        <span class="state">{{
          t(buzzer.presses > 0 ? 'check.working' : 'check.press', { count: buzzer.presses })
        }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.buzzer-check {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 40px;
  padding: 0 40px;
}

.heading {
  height: 130px;
  text-transform: uppercase;
}

.buzzers {
  display: flex;
  justify-content: center;
  gap: 16px;
}

.buzzer {
  display: grid;
  flex: 0 1 400px;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  min-width: 0;
  padding: 34px 12px 26px;
  border: 3px solid var(--edge);
  border-radius: 24px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  text-align: center;
}

.button {
  justify-self: center;
  width: min(240px, 88%);
}

.name {
  height: 100px;
}

.state {
  color: var(--ink-soft);
  font: 600 36px/1.1 var(--font-text);
}

.crowded .state {
  font-size: 27px;
}

.two-rows {
  flex-wrap: wrap;
}

.two-rows .buzzer {
  flex-basis: calc(100% / var(--across) - 16px);
  gap: 8px;
  padding: 22px 12px;
}

.two-rows .button {
  width: 150px;
}

.heard .state {
  color: var(--accent);
}
</style>
