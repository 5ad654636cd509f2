<script setup lang="ts">
import type { CheckedBuzzer } from '@shared/board-view'
import { STAGE_ROWS } from '@shared/teams'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import BuzzerLamp from '../parts/BuzzerLamp.vue'

defineProps<{ buzzers: CheckedBuzzer[] }>()
const t = useTranslator()
</script>

<!-- The buzzer check, laid out as the stage is. -->
<template>
  <div class="stage-buzzers">
    <template v-for="{ place, name, presses, stage } in buzzers" :key="place">
      <div v-if="stage?.row === STAGE_ROWS[0]" class="team" :style="placeStyle(stage.colour)">
        <FitText :text="stage.team" :size="60" />
      </div>
      <div v-if="stage" class="buzzer" :class="{ heard: presses > 0 }" :style="placeStyle(stage.colour)">
        <BuzzerLamp class="button" :presses="presses" />
        <FitText class="name" :text="name" :size="58" />
        <span class="state">
          <span class="row">{{ t('board.row', { row: stage.row }) }}</span> ·
          {{ t(presses > 0 ? 'check.working' : 'check.press', { count: presses }) }}
        </span>
      </div>
    </template>
  </div>
</template>

<style scoped>
.stage-buzzers {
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

.buzzer {
  display: grid;
  grid-template: 1.5fr 1fr / 140px minmax(0, 1fr);
  column-gap: 28px;
  padding: 22px 28px;
  border: 3px solid var(--edge);
  border-radius: 24px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
}

.button {
  grid-row: span 2;
  height: 140px;
}

.name {
  --align: left;
}

.state {
  color: var(--ink-soft);
  font: 600 36px/1.2 var(--font-text);
}

.row {
  text-transform: capitalize;
}

.heard .state {
  color: var(--accent);
}
</style>
