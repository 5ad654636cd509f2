<script setup lang="ts">
import type { ClockView, WheelView } from '@shared/board-view'
import type { Look } from '@shared/look'
import { faceName } from '@shared/messages'
import { computed } from 'vue'
import { starPoints } from '../../common/star'
import { useTranslator } from '../../common/translator'
import GameWheel from '../../common/wheel/GameWheel.vue'
import type { GameWedge } from '../../common/wheel/wedge-design'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import { useStage } from '../state/context'
import WheelWall from './WheelWall.vue'

const props = defineProps<{
  wheel: WheelView<GameWedge>
  clock: ClockView | null
  look: Look
  heading: string
  category?: string
  raised: boolean
  landed: boolean
}>()
const t = useTranslator()

const { still, miniature } = useStage()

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
    <WheelWall>
      <MarqueeSign class="wing left" :width="540" :height="290">
        <HeadlineText class="words" :text="heading" :size="64" wrap />
      </MarqueeSign>
      <MarqueeSign class="wing right" :width="540" :height="290">
        <HeadlineText class="words" :text="category ?? t('board.sealed-prizes')" :size="64" wrap />
      </MarqueeSign>
      <GameWheel
        class="wheel"
        :wheel="wheel"
        :clock="clock"
        :currency="look.currency"
        :still="still"
        :coarse="miniature"
        :spotlit="landed"
      >
        <div class="brand">
          <ShowLogo :src="look.logo">
            <svg class="compass" viewBox="-100 -100 200 200">
              <circle
                r="88"
                fill="none"
                stroke="var(--bulb)"
                stroke-width="6"
                pathLength="24"
                stroke-dasharray="0 1"
                stroke-linecap="round"
              />
              <polygon :points="starPoints(4, 54, 16)" transform="rotate(45)" fill="var(--metal-low)" />
              <polygon :points="starPoints(4, 78, 21)" fill="var(--metal-mid)" />
              <path
                v-for="point in 4"
                :key="point"
                d="M0 0V-78L-15-15z"
                :transform="`rotate(${point * 90})`"
                fill="var(--metal-high)"
              />
            </svg>
          </ShowLogo>
        </div>
      </GameWheel>
    </WheelWall>
    <div v-if="result" class="result"><HeadlineText :text="result" :size="104" :wrap="result.length > 14" /></div>
  </div>
</template>

<style scoped>
/* No transition, since its end would redraw the whole wheel in the middle of the spin. */
.wheel-scene:not(.raised) {
  opacity: 0;
  animation: draw-ahead 100ms;
}

/* The wheel fits above the podiums. A larger one would drop frames without a graphics card. */
.wheel {
  position: absolute;
  top: 70px;
  left: 360px;
  transform-origin: top;
  transform: scale(0.53);
}

.wheel-scene .wing {
  position: absolute;
  top: 243px;
  animation: none;
}

.wing :deep(.panel::after) {
  content: none;
}

.left {
  left: 24px;
}

.right {
  right: 24px;
}

.words {
  flex: 1;
  margin: 0 -16px;
  text-transform: uppercase;
}

.brand {
  --logo-width: 250px;
  --logo-height: 200px;

  display: flex;
}

.compass {
  width: 320px;
}

.result {
  position: absolute;
  top: 318px;
  left: 690px;
  display: grid;
  width: 540px;
  height: 140px;
  padding: 0 40px;
  border: 8px solid transparent;
  border-radius: 86px;
  background:
    linear-gradient(var(--panel-high), var(--panel-low)) padding-box,
    var(--metal) border-box;
  animation: land 240ms cubic-bezier(0.2, 1.4, 0.4, 1) backwards;
}

/* Chromium draws a hidden layer only while its opacity is animated. Otherwise the first spin would wait for that. */
@keyframes draw-ahead {
  from {
    opacity: 0.001;
  }
}

@keyframes land {
  from {
    opacity: 0;
    transform: scale(0.5);
  }
}
</style>
