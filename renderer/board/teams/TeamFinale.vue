<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import ChampionsCup from '../parts/ChampionsCup.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import TeamCards from './TeamCards.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()

const winners = computed(() => props.standings.filter(({ rank }) => rank === 1).map(({ name }) => name))
</script>

<template>
  <div class="finale">
    <div class="champion">
      <ChampionsCup class="cup" />
      <MarqueeSign :width="1180" :height="390">
        <span class="caption">{{ winners.length > 1 ? 'Joint champions' : 'Our champions' }}</span>
        <HeadlineText class="names" :text="winners.join('\n')" :size="170" :wrap="winners.length > 1" />
      </MarqueeSign>
      <ChampionsCup class="cup" />
    </div>
    <TeamCards class="cards" :standings="standings" :podiums="podiums" />
  </div>
</template>

<style scoped>
.finale {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 76px;
}

.champion {
  display: flex;
  align-items: center;
  gap: 20px;
}

.cup {
  width: 280px;
}

.caption {
  margin-top: 8px;
  font-size: 42px;
  letter-spacing: 0.12em;
  text-align: center;
  text-transform: uppercase;
}

.names {
  flex: 1;
}

.cards {
  width: 1780px;
  height: 520px;
}
</style>
