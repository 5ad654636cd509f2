<script setup lang="ts">
import type { ClockView, Podium, Standing } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import { computed } from 'vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import TeamCards from '../teams/TeamCards.vue'
import BreakClock from './BreakClock.vue'
import StandingsTable from './StandingsTable.vue'

const MOST_IN_A_COLUMN = 8

const props = defineProps<{ standings: Standing[]; podiums: Podium[]; clock: ClockView | null }>()
const t = useTranslator()

const columns = computed(() => (areOnStage(props.podiums) || props.standings.length > MOST_IN_A_COLUMN ? 2 : 1))
</script>

<template>
  <div class="standings" :class="{ wide: columns > 1 }">
    <div class="top">
      <HeadlineText class="heading" :class="{ aside: clock }" :text="t('board.standings')" :size="124" />
      <BreakClock v-if="clock" :clock="clock" />
    </div>
    <TeamCards v-if="areOnStage(podiums)" :standings="standings" :podiums="podiums" />
    <StandingsTable v-else :standings="standings" :podiums="podiums" :columns="columns" />
  </div>
</template>

<style scoped>
/* The bottom is left free for a caption. */
.standings {
  display: grid;
  grid-template: 150px minmax(0, 1fr) / minmax(0, 1fr);
  gap: 28px;
  padding: 52px 130px 140px;
}

.wide {
  padding-inline: var(--safe-x);
}

.with-code .standings:not(.wide) {
  padding-inline: var(--safe-x) 320px;
}

.with-code .wide {
  padding-block: var(--safe-y) 300px;
}

.top {
  display: flex;
}

.heading {
  flex: 1;
  text-transform: uppercase;
}

.aside {
  --align: left;
}
</style>
