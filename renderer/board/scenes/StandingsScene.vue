<script setup lang="ts">
import type { ClockView, Podium, Standing } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import { useTranslator } from '../../common/translator'
import ClockDial from '../parts/ClockDial.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import TeamCards from '../teams/TeamCards.vue'
import StandingsTable from './StandingsTable.vue'

defineProps<{ standings: Standing[]; podiums: Podium[]; clock: ClockView | null }>()
const t = useTranslator()
</script>

<template>
  <div class="standings">
    <HeadlineText class="heading" :text="t('board.standings')" :size="110" />
    <div class="body">
      <TeamCards v-if="areOnStage(podiums)" class="cards" :standings="standings" :podiums="podiums" />
      <StandingsTable v-else class="table" :standings="standings" :podiums="podiums" />
      <div v-if="clock" class="countdown">
        {{ t('board.back-in') }}
        <ClockDial :clock="clock" large />
      </div>
    </div>
  </div>
</template>

<style scoped>
.standings {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 24px;
  padding: 36px 80px 48px;
}

.heading {
  flex: none;
  height: 140px;
  text-transform: uppercase;
}

.body {
  display: flex;
  justify-content: center;
  gap: 64px;
  min-height: 0;
}

.table {
  flex: 0 1 1440px;
}

.cards {
  flex: 0 1 1640px;
  height: 640px;
  margin-top: 44px;
}

.countdown {
  display: grid;
  place-content: center;
  gap: 20px;
  font-size: 52px;
  letter-spacing: 0.06em;
  text-align: center;
  text-transform: uppercase;
  filter: var(--keyline);
}
</style>
