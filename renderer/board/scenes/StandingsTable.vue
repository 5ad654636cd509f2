<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import type { SeatId } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import { needsTwoRows } from '../podiums/crowd'

const props = defineProps<{ standings: Standing[]; podiums: Podium[]; inColumns?: boolean }>()

const t = useTranslator()
const isCrowd = computed(() => needsTwoRows(props.standings.length))
const isSplit = computed(() => props.inColumns || isCrowd.value)
const textSize = computed(() => (props.inColumns ? 46 : props.standings.length > 5 ? 52 : 72))
const podiumOf = (id: SeatId) => props.podiums.find((podium) => podium.id === id)
</script>

<template>
  <div
    class="standings-table"
    :class="{ columns: isSplit, crowd: isCrowd }"
    :style="{ fontSize: `${textSize}px`, '--rows': Math.ceil(standings.length / 2) }"
  >
    <div
      v-for="(standing, order) in standings"
      :key="standing.id"
      class="row"
      :class="{ leader: standing.rank === standings[0]?.rank }"
      role="group"
      :aria-label="standing.name"
      :data-status="podiumOf(standing.id)?.status ?? 'waiting'"
      :style="{ ...placeStyle(standing.place), '--order': standings.length - order }"
    >
      <span class="rank">{{ standing.rank }}</span>
      <FitText class="name" :text="standing.name" :size="textSize" :wrap="isCrowd" />
      <span v-if="!isSplit" class="tokens">
        <TokenIcon v-for="(token, index) in podiumOf(standing.id)?.tokens" :key="index" :kind="token.kind" />
      </span>
      <FitText class="total" :text="t.money(standing.total)" :size="textSize" />
    </div>
  </div>
</template>

<style scoped>
.standings-table {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.24em;
  min-height: 0;
}

.columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 2.1em));
  column-gap: 0.6em;
}

.standings-table.crowd {
  flex-grow: 1;
}

.crowd .rank {
  flex: none;
}

.crowd .name {
  line-height: 1.2;
}

.row {
  display: flex;
  flex: 0 1 2.1em;
  gap: 0.35em;
  min-height: 0;
  padding-right: 0.45em;
  overflow: clip;
  border: 3px solid var(--edge);
  border-radius: 18px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  box-shadow: 0 10px 20px #0007;
  animation: enter 420ms calc(var(--order) * 90ms) ease-out backwards;
}

.leader {
  border-color: var(--accent);
  box-shadow:
    0 0 0 2px var(--accent),
    0 0 30px var(--glow);
}

.rank {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 1.9em;
  padding-right: 0.25em;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
  clip-path: polygon(0 0, 100% 0, 82% 100%, 0 100%);
}

.name {
  --align: left;

  flex: 1;
}

.tokens {
  display: flex;
  align-items: center;
  max-width: 18%;
}

.tokens > svg {
  flex: 0 1 auto;
  min-width: 0;
}

.total {
  --align: right;

  width: 30%;
  color: var(--accent);
  font-weight: 900;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(120px);
  }
}
</style>
