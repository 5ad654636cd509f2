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
    <HeadlineText class="corner heading" :text="heading" :size="64" wrap />
    <FitText v-if="category" class="corner category" :text="category" :size="44" wrap />
    <div class="pit">
      <GameWheel class="wheel" :wheel="wheel" :clock="clock" :currency="look.currency" :still="still" :spotlit="landed">
        <div class="brand">
          <ShowLogo :src="look.logo">
            <HeadlineText class="title" :text="look.title" :size="44" wrap />
          </ShowLogo>
        </div>
      </GameWheel>
    </div>
    <div v-if="result" class="result"><HeadlineText :text="result" :size="130" /></div>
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

.wheel {
  position: absolute;
  top: 192px;
  left: 360px;
  transform: translateY(780px);
  transition: transform 260ms ease-in;
}

.raised .wheel {
  transform: none;
  transition: transform 380ms cubic-bezier(0.1, 0.8, 0.3, 1);
}

.corner {
  position: absolute;
  top: 76px;
  width: 360px;
  height: 150px;
  visibility: hidden;
}

.raised .corner {
  visibility: visible;
}

.heading {
  left: 48px;
}

.category {
  right: 48px;
  text-transform: uppercase;
}

.brand {
  --logo-width: 210px;
  --logo-height: 150px;

  display: flex;
  margin-bottom: 74px;
}

.title {
  width: 262px;
  height: 120px;
}

.result {
  position: absolute;
  top: 572px;
  left: 610px;
  display: grid;
  width: 700px;
  height: 172px;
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
