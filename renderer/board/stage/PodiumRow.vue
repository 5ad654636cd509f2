<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import { computed } from 'vue'
import { placeStyle } from '../../common/places'
import SpotLight from '../parts/SpotLight.vue'
import { needsTwoRows } from '../podiums/crowd'
import PodiumUnit from '../podiums/PodiumUnit.vue'
import { useStage } from '../state/context'
import MemberPlate from '../teams/MemberPlate.vue'
import TeamFloor from '../teams/TeamFloor.vue'

const props = defineProps<{ podiums: Podium[]; isBonus: boolean }>()

const { isLarge } = useStage()
const inTwoRows = computed(() => needsTwoRows(props.podiums.length, isLarge.value))
const finalist = computed(() => props.isBonus && props.podiums.find(({ status }) => status !== 'sitting-out'))
const speaker = computed(() => {
  const team = finalist.value && finalist.value.team
  return team && [...team.stage, ...team.bench].find((member) => member?.role && member.role !== 'next')
})
</script>

<template>
  <div class="desk">
    <div v-if="finalist" class="finalist" :style="placeStyle(finalist.place)">
      <SpotLight class="light" />
      <div v-if="speaker" class="speaker" data-speaker><MemberPlate :member="speaker" :out="false" /></div>
      <PodiumUnit :podium="finalist" :narrow="false" :token-row="false" />
    </div>
    <TeamFloor v-else-if="areOnStage(podiums)" :podiums="podiums" />
    <div
      v-else
      class="podiums"
      :class="{ 'two-rows': inTwoRows }"
      :style="`--seats: ${podiums.length}; --across: ${Math.ceil(podiums.length / 2)}`"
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
  inset: var(--floor-top) var(--floor-right) var(--safe-y) var(--safe-x);
}

.podiums {
  display: flex;
  justify-content: center;
  gap: clamp(12px, 120px / var(--seats), 44px);
  padding-top: 30px;
}

.two-rows {
  flex-wrap: wrap;
  gap: 12px;
  padding-top: 16px;
}

.finalist {
  position: absolute;
  inset: auto auto 20px 0;
  display: grid;
  grid-template-columns: 420px;
  gap: 36px;
}

/* The one light that stays on in the bonus round. */
.finalist .light {
  --beam: var(--metal-high);
  --spread: 14deg;

  inset: -1050px -90px -10px;
}

.speaker {
  position: relative;
  height: 66px;
}
</style>
