<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import ChampionsCup from '../parts/ChampionsCup.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { needsTwoRows } from '../podiums/crowd'
import StandingsTable from './StandingsTable.vue'

/** The most names that fit on the sign. The table lists everyone. */
const MOST_NAMES = 3

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()

const t = useTranslator()
const winners = computed(() => props.standings.filter((standing) => standing.rank === props.standings[0]?.rank))
const names = computed(() => {
  const { length } = winners.value
  return length > MOST_NAMES ? t('board.tie', { count: length }) : winners.value.map(({ name }) => name).join('\n')
})
const isCrowded = computed(() => props.standings.length > 4)
const needsRoom = computed(() => needsTwoRows(props.standings.length))
const caption = computed(() => {
  if (winners.value.length > 1) return t('board.joint-champions')
  const champion = props.podiums.find(({ id }) => id === winners.value[0]?.id)
  return t(champion?.team ? 'board.champion-team' : 'board.champion')
})
</script>

<template>
  <div class="finale" :class="{ tight: needsRoom }">
    <div class="champion">
      <ChampionsCup class="cup" />
      <MarqueeSign :width="1180" :height="needsRoom ? 420 : 500">
        <span class="caption">{{ caption }}</span>
        <HeadlineText class="names" :text="names" :size="180" wrap />
        <FitText class="total" :text="t.money(winners[0]?.total ?? 0)" :size="92" />
      </MarqueeSign>
      <ChampionsCup class="cup" />
    </div>
    <StandingsTable
      :class="isCrowded ? 'wide' : 'slim'"
      :standings="standings"
      :podiums="podiums"
      :in-columns="isCrowded"
    />
  </div>
</template>

<style scoped src="../parts/finale.css"></style>

<style scoped>
.finale {
  gap: 44px;
  padding: 44px 0;
}

.cup {
  width: 310px;
}

.total {
  height: 108px;
  font-weight: 900;
}

.tight {
  gap: 32px;
}

.tight .cup {
  width: 270px;
}

.tight .total {
  height: 84px;
}

.slim {
  width: 1180px;
}

.wide {
  width: 1820px;
}
</style>
