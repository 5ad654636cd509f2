<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { needsTwoRows } from '../podiums/crowd'
import PodiumUnit from '../podiums/PodiumUnit.vue'
import MemberPlate from '../teams/MemberPlate.vue'
import TeamFloor from '../teams/TeamFloor.vue'

const props = defineProps<{ podiums: Podium[]; line: string }>()

const onStage = computed(() => areOnStage(props.podiums))
const inTwoRows = computed(() => needsTwoRows(props.podiums.length))

/** With no stage to stand on, whoever is playing for a team is named on the rail. */
const speaker = computed(() => {
  if (onStage.value) return undefined
  return props.podiums
    .flatMap(({ place, team }) => team?.bench.map((member) => ({ member, place })) ?? [])
    .find(({ member }) => member.role === 'up')
})
</script>

<template>
  <div class="desk" :class="{ bare: podiums.length === 0 && !line }">
    <FitText
      class="line"
      :class="{ spoken: line, silent: !line && podiums.length > 0, shared: speaker }"
      role="status"
      :text="line"
      :size="42"
      wrap
    />
    <div v-if="speaker" class="speaker" :style="placeStyle(speaker.place)" data-speaker>
      <MemberPlate :member="speaker.member" :out="false" />
    </div>
    <TeamFloor v-if="onStage" :podiums="podiums" />
    <div
      v-else
      class="podiums"
      :class="{ 'two-rows': inTwoRows }"
      :style="{ '--seats': podiums.length, '--across': Math.ceil(podiums.length / 2) }"
    >
      <PodiumUnit
        v-for="podium in podiums"
        :key="podium.id"
        :podium="podium"
        :narrow="podiums.length > 4 && !inTwoRows"
        :low="inTwoRows"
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
    linear-gradient(var(--shade) 82px, var(--edge) 82px 84px, #0009 84px, transparent 130px),
    linear-gradient(transparent 300px, var(--shade) 500px),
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

.line.shared {
  left: 450px;
}

.speaker {
  position: absolute;
  top: 15px;
  left: 36px;
  width: 390px;
  height: 58px;
}

.podiums {
  position: absolute;
  inset: 106px 30px auto;
  display: flex;
  justify-content: center;
  gap: clamp(16px, 96px / var(--seats) + 4px, 36px);
}

.two-rows {
  top: 92px;
  flex-wrap: wrap;
  gap: 8px 12px;
}

/* Over video there is no floor, so the line gets its own background. */
.transparent .desk::before,
.transparent .silent {
  visibility: hidden;
}

.transparent .spoken {
  border-radius: 35px;
  background: var(--shade);
  box-shadow: 0 0 0 3px var(--metal-mid);
  border-inline: 28px solid transparent;
}
</style>
