<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import RollOver from '../parts/RollOver.vue'
import SeatWinnings from '../parts/SeatWinnings.vue'

const props = defineProps<{ standings: Standing[]; podiums: Podium[]; columns: number }>()

const depth = computed(() => Math.ceil(props.standings.length / props.columns))
const size = computed(() => (depth.value > 5 || props.columns > 1 ? 62 : depth.value > 3 ? 80 : 100))
const rankBefore = ({ before, rank }: Standing) => before?.rank ?? rank

const rows = computed(() => {
  const before = props.standings.toSorted((one, other) => rankBefore(one) - rankBefore(other) || one.id - other.id)
  const hasBefore = props.standings.some((standing) => standing.before)
  return props.standings.map((standing, slot) => {
    const slotBefore = hasBefore ? before.indexOf(standing) : slot
    return {
      standing,
      podium: props.podiums.find(({ id }) => id === standing.id),
      style: {
        ...placeStyle(standing.place),
        '--order': slotBefore,
        '--across': Math.floor(slotBefore / depth.value) - Math.floor(slot / depth.value),
        '--down': (slotBefore % depth.value) - (slot % depth.value),
      },
    }
  })
})
</script>

<!-- Each row starts where it stood at the last break, and moves to its new rank once its total has risen. -->
<template>
  <div class="standings-table" :class="{ split: columns > 1 }" :style="{ fontSize: `${size}px`, '--depth': depth }">
    <div
      v-for="{ standing, podium, style } in rows"
      :key="standing.id"
      class="row"
      role="group"
      :aria-label="standing.name"
      :data-status="podium?.status ?? 'waiting'"
      :style="style"
    >
      <i v-if="standing.rank === 1 && standing.total > 0" class="lead" />
      <i class="tab in-colour" />
      <RollOver class="rank" :text="`${standing.rank}`" :was="`${rankBefore(standing)}`" :size="size" />
      <FitText class="name" :text="standing.name" :size="size" wrap />
      <span v-if="columns === 1 && podium?.tokens.length" class="tokens">
        <TokenIcon v-for="(token, index) in podium.tokens" :key="index" :kind="token.kind" :picture="token.picture" />
      </span>
      <SeatWinnings class="money" :standing="standing" :size="size" :stacked="columns > 1" />
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.standings-table {
  --moves-at: 2700ms;
  --gap-x: 28px;
  --gap-y: 0.18em;

  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--depth), minmax(0, 1.9em));
  gap: var(--gap-y) var(--gap-x);
  align-content: center;
}

.split {
  grid-template-rows: repeat(var(--depth), minmax(0, 2.3em));
}

/* A row that climbs passes in front of one that falls. */
.row {
  --slant: 0.3em;

  position: relative;
  z-index: calc(12 + var(--down) + var(--across) * var(--depth));
  display: flex;
  gap: 0.3em;
  padding-right: 0.6em;
  animation:
    slide-in 450ms calc(var(--order) * 45ms) ease-out backwards,
    change-rank 900ms var(--moves-at) cubic-bezier(0.6, 0, 0.2, 1) backwards;
}

/* Each part is cut to the slant by itself, since a clip around moving figures is redrawn at every frame. */
.row::before,
.lead,
.tab {
  content: '';
  position: absolute;
  inset: 0;
  z-index: -1;
  clip-path: polygon(var(--slant) 0, 100% 0, calc(100% - var(--slant)) 100%, 0 100%);
}

.row::before {
  background: var(--slab);
}

.lead {
  border-block: 4px solid var(--accent);
  background: linear-gradient(
    90deg,
    color-mix(in srgb, var(--metal-mid) calc(60% * var(--scenery)), transparent),
    transparent 65%
  );
  animation: fade-in 500ms calc(var(--moves-at) + 700ms) backwards;
}

.rank {
  --rolls-at: calc(var(--moves-at) + 300ms);

  flex: 0 0 1.9em;
  color: var(--place-ink);
  font-weight: 900;
}

.tab {
  width: 1.9em;
}

.name {
  --align: left;

  flex: 1;
  margin-block: 4px;
  line-height: 1.2;
}

.tokens {
  display: flex;
  align-items: center;
  max-width: 12%;
  font-size: 0.8em;
}

.tokens > svg {
  flex: 0 1 auto;
  min-width: 0;
}

.money {
  --align: right;

  width: 48%;
}

.split .money {
  width: 33%;
  padding-block: 4px;
}

@keyframes change-rank {
  from {
    transform: translate(calc(var(--across) * (100% + var(--gap-x))), calc(var(--down) * (100% + var(--gap-y))));
  }
}
</style>
