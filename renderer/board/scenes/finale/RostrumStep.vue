<script setup lang="ts">
import type { Podium, Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../../common/FitText.vue'
import { placeStyle } from '../../../common/places'
import { useTranslator } from '../../../common/translator'
import ChampionsCup from '../../parts/ChampionsCup.vue'
import HeadlineText from '../../parts/HeadlineText.vue'
import LightBurst from '../../parts/LightBurst.vue'
import SpotLight from '../../parts/SpotLight.vue'
import MemberGrid from '../../teams/MemberGrid.vue'
import { MOST_ON_A_STEP } from './rostrum'

const props = defineProps<{
  rank: number
  /** Whoever has been announced at this rank. */
  seats: Standing[]
  podiums: Podium[]
  heldBack: number
  isShared?: boolean
  withMembers?: boolean
}>()
const t = useTranslator()

const isTop = computed(() => props.rank === 1)
const first = computed(() => props.seats[0])
const named = computed(() =>
  props.seats.length > MOST_ON_A_STEP
    ? []
    : props.seats.map((seat) => ({ ...seat, podium: props.podiums.find(({ id }) => id === seat.id) })),
)
const caption = computed(() => {
  if (!isTop.value) return t('board.place', { rank: props.rank })
  if (props.isShared || props.seats.length > 1) return t('board.joint-champions')
  return t(named.value[0]?.podium?.team ? 'board.champion-team' : 'board.champion')
})
const sizes = computed(() =>
  isTop.value ? { caption: 52, name: 210, total: 100 } : { caption: 38, name: 96, total: 64 },
)
</script>

<!-- One step of the winners' rostrum. It shows only its number until its place is announced. -->
<template>
  <div
    class="step"
    :class="{ top: isTop, lit: first }"
    :style="seats.length === 1 && first ? placeStyle(first.place) : {}"
  >
    <SpotLight v-if="first || (isTop && heldBack === 1)" class="spot" />
    <LightBurst v-if="isTop && first" class="burst" />
    <ChampionsCup v-if="isTop" class="cup" />
    <div :key="String(first?.id)" class="stand">
      <div class="block on-floor">
        <i class="tread" />
        <div v-if="first" class="front">
          <div class="band in-colour"><FitText class="kicker" :text="caption" :size="sizes.caption" /></div>
          <div
            v-for="(seat, index) in named"
            :key="seat.id"
            class="seat"
            :class="{ last: index === named.length - 1 }"
            role="group"
            :aria-label="seat.name"
            :data-status="seat.podium?.status ?? 'waiting'"
          >
            <component :is="isTop ? HeadlineText : FitText" class="name" :text="seat.name" :size="sizes.name" wrap />
            <FitText v-if="index === named.length - 1" class="total" :text="t.money(seat.total)" :size="sizes.total" />
            <MemberGrid
              v-if="withMembers && seat.podium?.team"
              class="members"
              :team="seat.podium.team"
              :most-across="3"
            />
          </div>
          <div v-if="named.length === 0" class="seat last">
            <FitText class="name" :text="t('board.tie', { count: seats.length })" :size="sizes.name" />
            <FitText class="total" :text="t.money(first.total)" :size="sizes.total" />
          </div>
        </div>
        <div v-else class="front">
          <FitText v-if="isTop && heldBack === 1" class="tease" :text="t('board.champion-is')" :size="100" wrap />
          <HeadlineText
            v-else-if="rank <= Math.min(heldBack, podiums.length)"
            class="number"
            :text="`${rank}`"
            :size="sizes.name + 110"
          />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped src="../../parts/set-pieces.css"></style>

<style scoped>
.step {
  --place: var(--accent);
  --place-ink: var(--accent-ink);
  --band: 56px;
  --total: 80px;
  --trim: var(--edge);
  --sheen: rgb(255 255 255 / calc(0.05 * var(--scenery)));

  position: relative;
}

.top {
  --band: 72px;
  --total: 116px;
  --trim: var(--metal-mid);
  --trim-width: 12px;
}

.stand,
.block {
  height: 100%;
}

.block {
  display: grid;
  grid-template: 26px minmax(0, 1fr) / minmax(0, 1fr);
}

/* The top face, which catches the light. */
.tread {
  background: linear-gradient(var(--panel-low), var(--panel-high));
  clip-path: polygon(30px 0, calc(100% - 30px) 0, 100% 100%, 0 100%);
}

.lit .tread {
  background: linear-gradient(var(--panel-high), var(--ink-soft));
}

.top .tread {
  background: linear-gradient(var(--metal-low), var(--metal-mid) 50%, var(--metal-high));
}

.front {
  display: flex;
  flex-direction: column;
  border: solid var(--trim);
  border-width: 0 2px 8px;
  background:
    linear-gradient(112deg, var(--sheen) 22%, transparent 22.1% 26%, var(--sheen) 26.1% 29%, transparent 29.1%),
    radial-gradient(70% 60% at 50% 100%, color-mix(in srgb, var(--light) 60%, transparent), transparent), var(--slab);
  font-weight: 900;
}

.top .front {
  border-width: 0 12px 14px;
  border-image: var(--metal) 1;
}

.band {
  display: grid;
  flex: 0 0 var(--band);
  margin-bottom: 6px;
  padding: 0 20px;
}

.seat {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  margin: 0 24px;
}

.last {
  flex-basis: var(--total);
  margin-bottom: 10px;
}

.name {
  flex: 1;
  line-height: 1.16;
}

.total {
  flex: 0 0 var(--total);
}

.members {
  flex: 1.2 1 0;
  margin: 6px -10px;
}

.number,
.tease {
  flex: 1;
  margin: 0 40px;
}

.cup {
  position: absolute;
  bottom: calc(100% - 24px);
  left: 50%;
  height: var(--cup);
  translate: -50% 0;
  z-index: 1;
}

.spot {
  --spread: 14deg;

  inset: -900px -70px 0;
}

.top .spot {
  --beam: var(--glow);
  --spread: 21deg;
}

.burst {
  --beam: var(--glow);

  inset: -620px calc(50% - 900px) auto;
  height: 1100px;
  animation: fade-in 400ms backwards;
}

.top.lit .stand {
  transform-origin: bottom;
  animation: crown 600ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

@keyframes crown {
  from {
    opacity: 0.3;
    scale: 1.25;
  }
}
</style>
