<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import type { Leaderboard } from '@shared/room'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import ChampionsCup from '../parts/ChampionsCup.vue'
import ClockDial from '../parts/ClockDial.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import RankingTable from './RankingTable.vue'

/** With the stage to themselves, more guests than this take two columns and stay large. */
const ONE_COLUMN = 6

defineProps<{ leaders: Leaderboard; countdown: ClockView | null }>()
const t = useTranslator()
</script>

<template>
  <div class="leaderboard">
    <HeadlineText class="heading" :text="t('room.leaders')" :size="104" />
    <div v-if="countdown" class="countdown">
      <FitText class="back-in" :text="t('board.back-in')" :size="36" wrap />
      <ClockDial :clock="countdown" />
    </div>

    <div v-if="leaders.top.length === 0" class="empty">
      <ChampionsCup class="cup" />
      <MarqueeSign :width="1240" :height="520">
        <HeadlineText class="no-points" :text="t('room.no-points')" :size="110" />
        <FitText class="how" :text="t('room.how-to-score')" :size="56" wrap />
      </MarqueeSign>
    </div>
    <div v-else-if="leaders.teams.length > 0" class="both">
      <span class="caption">{{ t('room.guests') }}</span>
      <span class="caption">{{ t('room.teams') }}</span>
      <RankingTable :entries="leaders.top" :label="t('room.guests')" :columns="1" :largest="60" />
      <RankingTable :entries="leaders.teams" :label="t('room.teams')" :columns="1" :largest="60" />
    </div>
    <RankingTable
      v-else
      class="alone"
      :class="{ slim: leaders.top.length <= ONE_COLUMN }"
      :entries="leaders.top"
      :label="t('room.guests')"
      :columns="leaders.top.length > ONE_COLUMN ? 2 : 1"
      :largest="76"
    />
  </div>
</template>

<style scoped>
.leaderboard {
  padding: 44px 68px 0;
}

.heading {
  width: 1100px;
  height: 140px;
  margin: auto;
  text-transform: uppercase;
}

.countdown {
  position: absolute;
  top: 58px;
  right: 24px;
  display: flex;
  gap: 14px;
}

.back-in {
  --align: right;

  width: 180px;
  text-transform: uppercase;
  filter: var(--keyline);
}

.both {
  display: grid;
  grid-template-columns: 1030px 1fr;
  gap: 12px 36px;
  margin-top: 16px;
}

.caption {
  font-size: 36px;
  letter-spacing: 0.06em;
  text-indent: 12px;
  text-transform: uppercase;
  filter: var(--keyline);
}

/* Clear of the corner's code. */
.caption:first-child {
  text-indent: 130px;
}

.leaderboard .alone {
  align-content: center;
  margin: 56px auto 0;
}

.slim {
  width: 1440px;
}

.empty {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 48px;
  margin-top: 130px;
}

.cup {
  width: 360px;
}

.no-points {
  height: 160px;
  text-transform: uppercase;
}

.how {
  height: 150px;
}
</style>
