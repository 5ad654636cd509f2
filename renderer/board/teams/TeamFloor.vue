<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { computed } from 'vue'
import { placeStyle } from '../../common/places'
import PodiumUnit from '../podiums/PodiumUnit.vue'
import BenchCount from './BenchCount.vue'
import StageColumn from './StageColumn.vue'

const props = defineProps<{ podiums: Podium[] }>()

const hasBench = computed(() => props.podiums.some(({ team }) => team?.bench.length))
</script>

<!-- The six places stand in the middle, with each team's bench and podium on its own side. -->
<template>
  <div class="team-floor">
    <div v-for="podium in podiums" :key="podium.id" class="side" :style="placeStyle(podium.place)">
      <PodiumUnit class="unit" :podium="podium" :narrow="false" :token-row="false" />
      <template v-if="podium.team">
        <BenchCount v-if="hasBench" :count="podium.team.bench.length" />
        <StageColumn :name="podium.name" :team="podium.team" :status="podium.status" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.team-floor {
  position: absolute;
  inset: 30px 0 auto;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 20px;
}

.side {
  --outward: -1;
  --winning-face: linear-gradient(#fff, color-mix(in srgb, var(--place) 55%, #fff));

  display: flex;
  gap: 12px;
}

.side + .side {
  --outward: 1;

  flex-direction: row-reverse;
}

.side .unit {
  flex: 0 0 42%;
  margin-inline: 0 6px;
}

.side + .side .unit {
  margin-inline: 6px 0;
}

/* Gold is a team's colour here, so it cannot also mark the winner. */
.side .unit[data-status='winner'] {
  --ring: #fff;
  --tile-face: var(--winning-face);
}
</style>
