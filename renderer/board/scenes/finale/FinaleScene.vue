<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import type { Look } from '@shared/look'
import { computed } from 'vue'
import FinaleSet from './FinaleSet.vue'
import OtherSeats from './OtherSeats.vue'
import { rostrumOf } from './rostrum'
import RostrumStep from './RostrumStep.vue'

const props = defineProps<{ standings: Standing[]; heldBack: number; podiums: Podium[]; look: Look }>()

const rostrum = computed(() => rostrumOf(props.standings, props.heldBack))
const latestRank = computed(() => props.heldBack && props.standings.find(({ rank }) => rank > props.heldBack)?.rank)
</script>

<template>
  <FinaleSet :look="look" :is-decided="heldBack === 0">
    <div class="rostrum" :class="{ crowded: rostrum.others.length > 3 }">
      <RostrumStep
        v-for="{ rank, seats } in rostrum.steps"
        :key="rank"
        :class="[
          `rank-${rank}`,
          { latest: rank === latestRank, vacant: seats.length === 0 && rank > Math.min(heldBack, podiums.length) },
        ]"
        :rank="rank"
        :seats="seats"
        :podiums="podiums"
        :held-back="heldBack"
      />
    </div>
    <OtherSeats class="others" :seats="rostrum.others" :podiums="podiums" />
  </FinaleSet>
</template>

<style scoped>
.rostrum {
  --cup: 310px;

  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 1fr 900px 1fr;
  align-items: end;
  gap: 8px;
  padding-top: calc(var(--cup) - 10px);
}

.crowded {
  --cup: 260px;
}

.rank-1 {
  height: 100%;
}

.rank-2 {
  --to-centre: 673px;

  height: 74%;
}

.rank-3 {
  --to-centre: -673px;

  height: 62%;
}

/* A tie, or a show with few seats, leaves a step with nobody on it. */
.vacant {
  height: 110px;
}

/* A place is announced at the front of the stage, and then steps back to its own side. */
.latest :deep(.stand) {
  position: relative;
  z-index: 2;
  transform-origin: bottom;
  animation: announce 3400ms ease-in-out backwards;
}

.others {
  min-height: 90px;
  margin-top: 26px;
  align-content: end;
}

@keyframes announce {
  from {
    opacity: 0;
    transform: translateX(var(--to-centre)) scale(1.8);
  }

  8%,
  80% {
    opacity: 1;
    transform: translateX(var(--to-centre)) scale(2.2);
  }
}
</style>
