<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import ChampionsCup from '../parts/ChampionsCup.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import TeamCards from './TeamCards.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[] }>()
const t = useTranslator()

const winners = computed(() => props.standings.filter(({ rank }) => rank === 1))
const champion = computed(() => (winners.value.length === 1 ? winners.value[0] : undefined))
</script>

<template>
  <div class="finale">
    <div class="champion">
      <ChampionsCup class="cup" />
      <MarqueeSign v-if="champion" class="in-colours" :width="1180" :height="390" :style="placeStyle(champion.place)">
        <span class="caption">{{ t('board.champion-team') }}</span>
        <FitText class="names" :text="champion.name" :size="170" />
      </MarqueeSign>
      <MarqueeSign v-else :width="1180" :height="390">
        <span class="caption">{{ t('board.joint-champions') }}</span>
        <HeadlineText class="names" :text="winners.map(({ name }) => name).join('\n')" :size="110" wrap />
      </MarqueeSign>
      <ChampionsCup class="cup" />
    </div>
    <TeamCards class="cards" :standings="standings" :podiums="podiums" />
  </div>
</template>

<style scoped src="../parts/finale.css"></style>

<style scoped>
.finale {
  gap: 76px;
}

.cup {
  width: 280px;
}

.in-colours {
  --panel-high: color-mix(in srgb, var(--place) 88%, #fff);
  --panel-low: color-mix(in srgb, var(--place) 80%, #000);
  --glow: var(--place);

  color: var(--place-ink);
}

.names {
  font-weight: 900;
}

.cards {
  width: 1780px;
  height: 520px;
}
</style>
