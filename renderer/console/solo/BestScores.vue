<script setup lang="ts">
import type { BestRound, SoloView } from '@shared/solo'
import { useConsole } from '../store'
import { tally } from '../workshop/tally'

defineProps<{ game: SoloView }>()
const store = useConsole()

function occasion({ day, turns }: BestRound): string {
  const date = new Date(`${day}T12:00`).toLocaleDateString('en', { day: 'numeric', month: 'short' })
  return `${tally(turns, 'turn')}, ${date}`
}
</script>

<template>
  <div class="best" tabindex="0" role="group" aria-label="Records">
    <h2 class="eyebrow">Best rounds</h2>
    <ol v-if="game.bestRounds.length > 0">
      <li v-for="(round, rank) in game.bestRounds" :key="rank" class="inline">
        <strong>{{ store.money(round.money) }}</strong>
        <span class="one-line" :title="round.category">{{ round.category }}</span>
        <span class="aside push">{{ occasion(round) }}</span>
      </li>
    </ol>
    <p v-else class="aside">Solve a puzzle with money in the round, and it goes up here.</p>
    <template v-if="game.bestRun.rounds > 0">
      <h2 class="eyebrow">Best run</h2>
      <p class="inline">
        <strong>{{ store.money(game.bestRun.money) }}</strong>
        {{ game.bestRun.rounds === 1 ? 'One solved' : `${game.bestRun.rounds} solved in a row` }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.best {
  overflow-y: auto;
}
.best h2 {
  margin: 4px 0 6px;
}
.best ol + h2 {
  margin-top: 16px;
}
li {
  height: 28px;
}
strong {
  flex: none;
  min-width: 58px;
  font-size: 15px;
}
li:first-child strong,
p strong {
  color: var(--gold);
}
.push {
  flex: none;
  font-size: 12px;
}
</style>
