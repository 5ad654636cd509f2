<script setup lang="ts">
import type { CheckedBuzzer } from '@shared/board-view'
import { STAGE_ROWS } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import BuzzerLamp from '../parts/BuzzerLamp.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import { needsTwoRows } from '../podiums/crowd'

const props = defineProps<{ buzzers: CheckedBuzzer[] }>()
const t = useTranslator()
const inTwoRows = computed(() => needsTwoRows(props.buzzers.length))
const onStage = computed(() => props.buzzers.some(({ stage }) => stage))
const nameSize = computed(() => (props.buzzers.length > 4 && !inTwoRows.value ? 38 : 56))
</script>

<template>
  <div class="buzzer-check">
    <HeadlineText class="heading" :text="t('check.heading')" :size="100" />
    <div
      :class="onStage ? 'on-stage' : ['side-by-side', { crowded: buzzers.length > 4, 'two-rows': inTwoRows }]"
      :style="{ '--across': Math.ceil(buzzers.length / 2) }"
    >
      <template v-for="{ place, name, presses, stage } in buzzers" :key="place">
        <div v-if="stage?.row === STAGE_ROWS[0]" class="team" :style="placeStyle(stage.colour)">
          <FitText :text="stage.team" :size="60" />
        </div>
        <div class="buzzer" :class="{ heard: presses > 0 }" :style="placeStyle(stage?.colour ?? place)">
          <BuzzerLamp class="button" :presses="presses" />
          <FitText class="name" :text="name" :size="stage ? 58 : nameSize" :wrap="!stage" />
          <span class="state">
            <span v-if="stage" class="row">{{ t('board.row', { row: stage.row }) }} · </span>
            {{ t(presses > 0 ? 'check.working' : 'check.press', { count: presses }) }}
          </span>
        </div>
      </template>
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

.side-by-side {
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

.side-by-side .name {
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

.on-stage {
  display: grid;
  grid-auto-flow: column;
  grid-template: 92px repeat(3, 190px) / repeat(2, 800px);
  justify-content: center;
  gap: 18px 48px;
}

.team {
  display: grid;
  padding: 6px 28px;
  border-radius: 20px;
  background: linear-gradient(rgb(255 255 255 / calc(0.3 * var(--scenery))), transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.on-stage .buzzer {
  --align: left;

  grid-template: 1.5fr 1fr / 140px minmax(0, 1fr);
  gap: 0 28px;
  padding: 22px 28px;
  text-align: left;
}

.on-stage .button {
  grid-row: span 2;
  width: 140px;
  height: 140px;
}

.on-stage .state {
  line-height: 1.2;
}

.row {
  text-transform: capitalize;
}

.heard .state {
  color: var(--accent);
}
</style>
