<script setup lang="ts">
import type { ClockView, WheelView } from '@shared/board-view'
import type { Look } from '@shared/look'
import { faceName } from '@shared/money'
import { NAMES } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import GameWheel from '../../common/wheel/GameWheel.vue'
import type { Wedge } from '../../common/wheel/wedge-design'
import HeadlineText from '../parts/HeadlineText.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import { useStage } from '../stage/context'

const props = defineProps<{
  wheel: WheelView<Wedge>
  clock: ClockView | null
  look: Look
  heading: string
  category?: string
  raised: boolean
  landed: boolean
}>()

const { still } = useStage()

const result = computed(() => {
  const { wedges, stop } = props.wheel
  const wedge = wedges[stop.position]
  if (!props.landed || !wedge || wedge.kind === 'envelope') return null
  return wedge.kind === 'million' && stop.third !== 1 ? NAMES.bankrupt : faceName(wedge, props.look.currency)
})
</script>

<template>
  <div class="wheel-scene" :class="{ raised }">
    <div class="wing left"><HeadlineText :text="heading" :size="72" wrap /></div>
    <div class="wing right"><FitText class="category" :text="category ?? look.title" :size="54" wrap /></div>
    <div class="pit">
      <GameWheel class="wheel" :wheel="wheel" :clock="clock" :currency="look.currency" :still="still" :spotlit="landed">
        <div class="brand">
          <ShowLogo :src="look.logo">
            <HeadlineText class="title" :text="look.title" :size="44" wrap />
          </ShowLogo>
        </div>
      </GameWheel>
    </div>
    <div v-if="result" class="result"><HeadlineText :text="result" :size="120" /></div>
  </div>
</template>

<style scoped>
.wheel-scene {
  visibility: hidden;
  transition: visibility 0s 260ms;
}

.raised {
  visibility: visible;
  transition: none;
}

.pit {
  position: absolute;
  inset: -100px 0 0;
  overflow: clip;
}

/* As large as software compositing can turn at 60 frames a second. */
.wheel {
  position: absolute;
  top: 182px;
  left: 360px;
  transform-origin: top;
  transform: translateY(780px) scale(0.72);
  transition: transform 260ms ease-in;
}

.raised .wheel {
  transform: translateY(0) scale(0.72);
  transition: transform 380ms cubic-bezier(0.1, 0.8, 0.3, 1);
}

.wing {
  position: absolute;
  top: 416px;
  display: grid;
  width: 560px;
  height: 196px;
  border: 5px solid transparent;
  border-radius: 28px;
  background:
    linear-gradient(var(--panel-high), var(--panel-low)) padding-box,
    var(--metal) border-box;
  visibility: hidden;
}

.raised .wing {
  visibility: visible;
}

.left {
  left: 36px;
  padding: 14px 136px 14px 24px;
}

.right {
  right: 36px;
  padding: 14px 24px 14px 136px;
}

.category {
  text-transform: uppercase;
}

.brand {
  --logo-width: 230px;
  --logo-height: 210px;

  display: flex;
}

.title {
  width: 286px;
  height: 160px;
}

.result {
  position: absolute;
  top: 434px;
  left: 640px;
  display: grid;
  width: 640px;
  height: 160px;
  padding: 0 40px;
  border: 8px solid transparent;
  border-radius: 86px;
  background:
    linear-gradient(var(--panel-high), var(--panel-low)) padding-box,
    var(--metal) border-box;
  animation: land 240ms cubic-bezier(0.2, 1.4, 0.4, 1) backwards;
}

@keyframes land {
  from {
    opacity: 0;
    transform: scale(0.5);
  }
}
</style>
