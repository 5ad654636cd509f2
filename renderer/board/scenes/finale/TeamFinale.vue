<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import type { Look } from '@shared/look'
import { computed } from 'vue'
import FinaleSet from './FinaleSet.vue'
import RostrumStep from './RostrumStep.vue'

const props = defineProps<{ standings: Standing[]; heldBack: number; podiums: Podium[]; look: Look }>()

const isTied = computed(() => props.heldBack === 0 && props.standings.every(({ rank }) => rank === 1))
/** The runner-up is on the left. */
const steps = computed(() =>
  isTied.value
    ? props.standings.map((seat) => ({ rank: 1, seats: [seat] }))
    : [2, 1].map((rank) => ({
        rank,
        seats: props.standings.filter((seat) => seat.rank === rank && rank > props.heldBack),
      })),
)
</script>

<!-- A rostrum of two steps, each wide enough for a team's members. -->
<template>
  <FinaleSet :look="look" :is-decided="heldBack === 0">
    <div class="rostrum">
      <RostrumStep
        v-for="({ rank, seats }, side) in steps"
        :key="side"
        :class="rank === 1 ? 'champions' : 'runners-up'"
        :rank="rank"
        :seats="seats"
        :podiums="podiums"
        :held-back="heldBack"
        :is-shared="isTied"
        with-members
      />
    </div>
  </FinaleSet>
</template>

<style scoped>
.rostrum {
  --cup: 230px;

  display: flex;
  flex: 1;
  align-items: end;
  gap: 8px;
  min-height: 0;
  padding: calc(var(--cup) - 14px) 0 30px;
}

.champions {
  flex: 3;
  height: 100%;
}

.runners-up {
  flex: 2;
  height: 76%;
}
</style>
