<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import TokenIcon from '../../common/TokenIcon.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { useStage } from '../stage/context'
import StandingsTable from './StandingsTable.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()

const { money } = useStage()
const winners = computed(() => props.standings.filter((standing) => standing.rank === props.standings[0]?.rank))
const names = computed(() => winners.value.map((winner) => winner.name).join('\n'))
</script>

<template>
  <div class="finale">
    <div class="champion">
      <TokenIcon class="trophy" kind="prize" />
      <MarqueeSign :width="880" :height="580">
        <span class="caption">{{ winners.length > 1 ? 'Joint champions' : 'Our champion' }}</span>
        <HeadlineText class="names" :text="names" :size="160" wrap />
        <FitText class="total" :text="money(winners[0]?.total ?? 0)" :size="104" />
      </MarqueeSign>
    </div>
    <div class="results">
      <span class="caption">Final standings</span>
      <StandingsTable :standings="standings" :podiums="podiums" narrow />
    </div>
  </div>
</template>

<style scoped>
.finale {
  display: flex;
  gap: 50px;
  padding: 44px 56px;
}

.champion,
.results {
  display: flex;
  flex-direction: column;
  justify-content: center;
}

.champion {
  align-items: center;
}

.trophy {
  position: relative;
  z-index: 1;
  margin-bottom: -22px;
  font-size: 270px;
}

.caption {
  margin-top: 12px;
  font-size: 42px;
  letter-spacing: 0.12em;
  text-align: center;
  text-transform: uppercase;
}

.names {
  flex: 1;
}

.total {
  height: 124px;
  margin-bottom: 12px;
  font-weight: 900;
}

.results {
  flex: 1;
  gap: 24px;
}
</style>
