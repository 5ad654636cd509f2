<script setup lang="ts">
import type { ClockView, Podium, WheelView } from '@shared/board-view'
import { faceName } from '@shared/messages'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import GameWheel from '../../common/wheel/GameWheel.vue'
import type { GameWedge } from '../../common/wheel/wedge-design'
import { useStage } from '../state/context'

/** The close-up is wider than it is tall, as from a low camera, so that a wedge's whole lettering is in it. */
const CLOSE_HEIGHT = 2.15
const CLOSE_WIDTH_A_WEDGE = 3 / 24

const props = defineProps<{
  wheel: WheelView<GameWedge>
  clock: ClockView | null
  /** Nobody, where the host spins. */
  spinner?: Podium
  heading: string
  raised: boolean
  landed: boolean
}>()
const t = useTranslator()

const { currency, still } = useStage()

const framing = computed(() => {
  const width = Math.min(3.4, Math.max(CLOSE_HEIGHT, props.wheel.wedges.length * CLOSE_WIDTH_A_WEDGE))
  return { wide: 'translateY(140px) scale(1.38, 1.38)', close: `translateY(190px) scale(${width}, ${CLOSE_HEIGHT})` }
})

const result = computed(() => {
  const { wedges, stop } = props.wheel
  const wedge = wedges[stop.position]
  if (!props.landed || !wedge) return null
  if (wedge.kind === 'envelope') return t('board.envelope', { number: stop.position + 1 })
  return wedge.kind === 'million' && stop.third !== 1 ? t('name.bankrupt') : faceName(wedge, t)
})
</script>

<template>
  <div class="wheel-scene" :class="{ raised }" :aria-hidden="!raised">
    <div class="window">
      <GameWheel
        class="wheel"
        :wheel="wheel"
        :clock="clock"
        :currency="currency"
        :still="still"
        :framing="framing"
        :spotlit="landed"
      />
    </div>
    <div class="rail">
      <div v-if="spinner" class="spinner" :style="placeStyle(spinner.place)">
        <FitText :text="spinner.team?.player ?? spinner.name" :size="84" />
      </div>
      <FitText v-if="result" class="result" :text="result" :size="104" :wrap="result.length > 14" />
      <FitText v-else class="heading" :text="spinner ? t('board.to-spin') : heading" :size="spinner ? 52 : 84" />
    </div>
  </div>
</template>

<style scoped>
.wheel-scene {
  position: absolute;
  inset: 0;
}

/* It stays laid out, so that a spin starts at once, but takes no memory for pictures. */
.wheel-scene:not(.raised) {
  visibility: hidden;
}

/* Without a graphics card a turning pixel is slow to draw, so the wheel ends at the rail. */
.window {
  position: absolute;
  inset: -220px -340px 176px;
  overflow: clip;
}

.wheel {
  top: 220px;
  left: 50%;
}

.rail {
  position: absolute;
  inset: 904px -340px -240px;
  display: flex;
  justify-content: center;
  gap: 48px;
  padding: 18px calc(340px + var(--safe-x)) calc(240px + var(--safe-y));
  border-top: 6px solid var(--metal-mid);
  background: linear-gradient(var(--panel-high), var(--panel-low) 150px);
  font-weight: 900;
  will-change: opacity;
}

.transparent .rail {
  bottom: 0;
  padding-bottom: var(--safe-y);
}

.spinner {
  display: grid;
  flex: 1;
  padding: 0 60px;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
  clip-path: polygon(30px 0, 100% 0, calc(100% - 30px) 100%, 0 100%);
}

.result,
.heading {
  flex: 1;
  text-transform: uppercase;
}

.result {
  color: var(--accent);
}

.heading {
  color: var(--ink-soft);
  letter-spacing: 0.08em;
}
</style>
