<script setup lang="ts">
import type { ClockView, Podium, WheelView } from '@shared/board-view'
import { faceName } from '@shared/messages'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import GameWheel from '../../common/wheel/GameWheel.vue'
import type { GameWedge } from '../../common/wheel/wedge-design'
import ColourFlood from '../parts/ColourFlood.vue'
import { useStage } from '../state/context'

/** The close-up is wider than it is tall, as from a low camera, so that a wedge's whole lettering is in it. */
const CLOSE_HEIGHT = 2
const CLOSE_WIDTH_A_WEDGE = 3.1 / 24
const RAYS = [34, 43, 52, 61, 70, 79].flatMap((angle) => [-angle, angle])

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
  return { wide: 'translateY(136px) scale(1.24, 1.24)', close: `translateY(188px) scale(${width}, ${CLOSE_HEIGHT})` }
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
    <template v-if="raised">
      <ColourFlood colour="var(--shade)" :strength="1" />
      <div v-for="angle in RAYS" :key="angle" class="ray" :style="`rotate: ${angle}deg`" />
    </template>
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
        <FitText :text="spinner.team?.player ?? spinner.name" :size="104" />
      </div>
      <FitText v-if="result" class="result" :text="result" :size="124" :wrap="result.length > 14" />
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

/* All that lies under the wheel is drawn again in every frame, so the set gives way to a few bars of plain colour. */
.ray {
  position: absolute;
  top: -620px;
  left: 955px;
  width: 10px;
  height: 680px;
  background: var(--glow);
  opacity: calc(0.6 * var(--scenery));
  transform-origin: 50% 1500px;
  will-change: opacity;
}

.transparent .ray {
  display: none;
}

/* Without a graphics card a turning pixel is slow to draw, so the wheel ends at the rail. */
.window {
  position: absolute;
  inset: -220px -340px 204px;
  overflow: clip;
}

.wheel {
  top: 220px;
  left: 50%;
}

.rail {
  position: absolute;
  inset: 876px -340px -240px;
  display: flex;
  justify-content: center;
  gap: 48px;
  padding: 18px calc(340px + var(--safe-x)) calc(240px + var(--safe-y));
  border-top: 6px solid var(--metal-mid);
  background: linear-gradient(var(--panel-low), #010106 200px);
  font-weight: 900;
}

.raised .rail {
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
