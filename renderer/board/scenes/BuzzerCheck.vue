<script setup lang="ts">
import type { CheckedBuzzer } from '@shared/board-view'
import { STAGE_ROWS } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import BuzzerLamp from '../parts/BuzzerLamp.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBeam from '../parts/LightBeam.vue'
import StageDesk from '../parts/StageDesk.vue'

const MOST_IN_A_ROW = 6

const props = defineProps<{ buzzers: CheckedBuzzer[] }>()
const t = useTranslator()

const rows = computed(() => (props.buzzers.length > MOST_IN_A_ROW ? 2 : 1))
const across = computed(() => Math.ceil(props.buzzers.length / rows.value))
</script>

<template>
  <div class="buzzer-check">
    <HeadlineText class="heading" :text="t('check.heading')" :size="100" />
    <div class="desks" :class="{ 'two-rows': rows > 1 }" :style="{ '--across': across }">
      <div
        v-for="{ place, name, presses, stage } in buzzers"
        :key="place"
        class="buzzer"
        :class="{ heard: presses > 0 }"
        :style="placeStyle(stage?.colour ?? place)"
      >
        <LightBeam v-if="presses > 0" class="beam" />
        <FitText v-if="stage?.row === STAGE_ROWS[0]" class="team slanted" :text="stage.team" :size="64" />
        <BuzzerLamp class="button" :presses="presses" />
        <StageDesk class="desk">
          <FitText v-if="stage" class="row kicker" :text="t('board.row', { row: stage.row })" :size="30" />
          <FitText class="name" :text="name" :size="across > 4 || rows > 1 ? 62 : 88" wrap />
          <FitText
            class="state prose"
            :text="t(presses > 0 ? 'check.working' : 'check.press', { count: presses })"
            :size="across > 4 ? 36 : 44"
          />
        </StageDesk>
      </div>
    </div>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.buzzer-check {
  display: grid;
  grid-template-rows: 130px 830px;
  padding: 50px var(--safe-x) 0;
}

.heading {
  z-index: 2;
  text-transform: uppercase;
}

.desks {
  --gap: 32px;

  display: flex;
  flex-wrap: wrap;
  place-content: end center;
  gap: 24px var(--gap);
  padding-bottom: 70px;
}

.buzzer {
  --depth: 48px;
  --beam: var(--place);

  position: relative;
  width: min(440px, (100% + var(--gap)) / var(--across) - var(--gap) - 1px);
}

.beam {
  inset: -460px -14% 300px;
  animation: light 200ms ease-out backwards;
}

/* It spans the team's three desks. */
.team {
  position: absolute;
  top: -190px;
  z-index: 1;
  width: calc(300% + var(--gap) * 2);
  height: 100px;
  border-inline: 40px solid transparent;
  background: var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.button {
  position: relative;
  z-index: 1;
  display: block;
  width: 72%;
  margin: 0 auto 6px;
}

.desk {
  --edge: var(--place);
  --glow: transparent;

  display: flex;
  flex-direction: column;
  height: 350px;
  padding-top: 14px;
}

.heard .desk {
  --face: color-mix(in srgb, var(--place) calc(62% * var(--scenery)), var(--shade));
}

.name {
  flex: 1;
  margin: 0 16px;
  font-weight: 900;
}

.row {
  height: 44px;
}

.state {
  height: 72px;
  border-inline: 12px solid transparent;
}

.heard .state {
  background: var(--place);
  color: var(--place-ink);
  box-shadow: 0 16px 50px color-mix(in srgb, var(--place) calc(70% * var(--scenery)), transparent);
}

.two-rows {
  padding-bottom: 0;
}

.two-rows .button {
  width: 190px;
}

.two-rows .desk {
  height: 250px;
}

.two-rows .beam {
  inset: -200px -10% 220px;
}

@keyframes light {
  from {
    opacity: 0;
  }
}
</style>
