<script setup lang="ts">
import type { ClockView, Scene } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import GameWheel from '../../common/wheel/GameWheel.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { useStage } from '../state/context'

const props = defineProps<{ scene: Extract<Scene, { kind: 'draw' }>; clock: ClockView | null; isHeld: boolean }>()
const t = useTranslator()

const { currency, still, miniature } = useStage()

const wheel = computed(() => ({
  ...props.scene.wheel,
  wedges: props.scene.wheel.wedges.map(({ name }) => ({ kind: 'guest' as const, name })),
}))
const winner = computed(() => (props.isHeld ? null : props.scene.winner))
</script>

<template>
  <div class="draw">
    <GameWheel
      class="wheel"
      :wheel="wheel"
      :clock="clock"
      :currency="currency"
      :still="still"
      :coarse="miniature"
      :spotlit="scene.winner !== null"
    >
      <HeadlineText v-if="!winner" class="question" :text="t('room.draw')" :size="56" wrap />
    </GameWheel>
    <MarqueeSign v-if="winner" :width="1720" :height="600">
      <FitText class="caption" :text="t('room.drawn')" :size="52" />
      <HeadlineText class="name" :text="winner.name" :size="220" wrap />
      <FitText v-if="winner.team" class="team" :text="winner.team" :size="76" />
    </MarqueeSign>
  </div>
</template>

<style scoped>
.draw {
  display: grid;
  place-items: center;
}

/* On its side, so that the name at the flapper is level. It lies under the confetti. */
.draw .wheel {
  position: absolute;
  top: calc(540px - 600px);
  left: calc(960px - 600px);
  z-index: -1;
  transform: scale(1.25) rotate(-90deg);
}

.question {
  width: 250px;
  height: 200px;
  text-transform: uppercase;
  rotate: 90deg;
}

.caption {
  height: 80px;
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.name {
  flex: 1;
}

.team {
  height: 104px;
}
</style>
