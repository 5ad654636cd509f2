<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { BEST_ROUNDS_KEPT, type SoloView } from '@shared/solo'
import type { BestRound } from '@shared/solo-state'
import { tally } from '@shared/tally'
import { computed } from 'vue'
import { useConsole } from '../../core/store'

const props = defineProps<{ game: SoloView }>()
const store = useConsole()

const places = computed(() => Array.from({ length: BEST_ROUNDS_KEPT }, (_, rank) => props.game.bestRounds[rank]))

function occasion({ day, turns }: BestRound): string {
  const date = new Date(`${day}T12:00`).toLocaleDateString('en', { day: 'numeric', month: 'short' })
  return `${tally(turns, 'turn')}, ${date}`
}
</script>

<template>
  <div class="scrolling best" tabindex="0" role="group" aria-label="Records">
    <h2 class="eyebrow">Best run</h2>
    <p class="inline row" :class="{ first: game.bestRun.rounds > 0 }">
      <span class="rank"><Trophy :size="13" /></span>
      <template v-if="game.bestRun.rounds > 0">
        <strong>{{ store.money(game.bestRun.money) }}</strong>
        <span class="aside push">{{ tally(game.bestRun.rounds, 'puzzle') }}</span>
      </template>
      <span v-else class="aside">Solve puzzles in a row</span>
    </p>
    <h2 class="eyebrow">Best rounds</h2>
    <ol>
      <li v-for="(round, rank) in places" :key="rank" class="inline row" :class="{ first: round && rank === 0 }">
        <span class="rank">{{ rank + 1 }}</span>
        <template v-if="round">
          <strong>{{ store.money(round.money) }}</strong>
          <span class="one-line" :title="round.category">{{ round.category }}</span>
          <span class="aside push occasion">{{ occasion(round) }}</span>
        </template>
        <span v-else class="aside">Up for grabs</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.best h2 {
  margin: 2px 0;
}
.best p + h2 {
  margin-top: 12px;
}
.row {
  height: clamp(28px, 4.8vh, 48px);
}
.best li + li {
  border-top: 1px solid var(--raised);
}
.rank {
  display: grid;
  flex: none;
  place-items: center;
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--raised);
  color: var(--soft);
  font-size: 12px;
  font-weight: 700;
}
.first .rank {
  background: var(--gold);
  color: #12151d;
}
strong {
  flex: none;
  font-size: 15px;
}
.first strong {
  color: var(--gold);
}
.push {
  flex: none;
  font-size: 12px;
}
@media (width < 1250px) {
  .occasion {
    display: none;
  }
}
</style>
