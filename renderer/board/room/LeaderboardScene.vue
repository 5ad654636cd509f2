<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import type { Leaderboard } from '@shared/room'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import ClockDial from '../parts/ClockDial.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import CupStand from './CupStand.vue'
import RankingTable from './RankingTable.vue'

const props = defineProps<{ leaders: Leaderboard; countdown: ClockView | null }>()
const t = useTranslator()

const leader = computed(() => props.leaders.top[0])
const others = computed(() => props.leaders.top.slice(1))
</script>

<template>
  <div class="leaderboard">
    <HeadlineText class="heading" :text="t('room.leaders')" :size="92" />
    <div v-if="countdown" class="countdown">
      <FitText class="back-in kicker" :text="t('board.back-in')" :size="32" wrap />
      <ClockDial class="dial" :clock="countdown" />
    </div>

    <div v-if="!leader" class="ranks">
      <CupStand :name="t('room.no-points')" :detail="t('room.how-to-score')" :detail-size="46" :after="0" />
    </div>
    <div v-else-if="leaders.teams.length > 0" class="both">
      <span class="caption kicker">{{ t('room.guests') }}</span>
      <span class="caption kicker">{{ t('room.teams') }}</span>
      <RankingTable :entries="leaders.top" :label="t('room.guests')" :largest="56" />
      <RankingTable :entries="leaders.teams" :label="t('room.teams')" :largest="52" />
    </div>
    <div v-else class="ranks">
      <CupStand
        :name="leader.name"
        :detail="t('drop.point-count', { count: leader.points })"
        :detail-size="76"
        :after="others.length"
      />
      <RankingTable v-if="others.length > 0" class="others" :entries="others" :label="t('room.guests')" :largest="72" />
    </div>
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.leaderboard {
  padding: var(--safe-y) var(--safe-x) 0;
}

.heading {
  z-index: 1;
  width: 1060px;
  height: 130px;
  margin: auto;
  text-transform: uppercase;
}

.countdown {
  position: absolute;
  top: var(--safe-y);
  right: var(--safe-x);
  display: flex;
  gap: 14px;
}

.countdown .dial {
  width: 150px;
  height: 150px;
}

.back-in {
  --align: right;

  width: 170px;
}

.back-in,
.caption {
  filter: var(--keyline);
}

.ranks {
  display: flex;
  justify-content: center;
  gap: 60px;
  margin-top: 32px;
}

.ranks > * {
  flex: 0 1 1240px;
}

.others {
  justify-content: end;
}

.both {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  gap: 12px 40px;
  margin-top: 16px;
}

.with-code .both,
.with-code .ranks:has(.others) {
  margin-right: 250px;
}
</style>
