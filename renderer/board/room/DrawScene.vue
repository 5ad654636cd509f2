<script setup lang="ts">
import type { ClockView, Scene } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import GameWheel from '../../common/wheel/GameWheel.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import { useStage } from '../state/context'

/** On its side, so that the name at the flapper is level. */
const FRAMING = {
  wide: 'translateX(800px) rotate(-90deg) scale(1.2)',
  close: 'translateX(900px) rotate(-90deg) scale(2.6)',
}

const props = defineProps<{ scene: Extract<Scene, { kind: 'draw' }>; clock: ClockView | null; isHeld: boolean }>()
const t = useTranslator()

const { currency, still } = useStage()

const wheel = computed(() => ({
  ...props.scene.wheel,
  wedges: props.scene.wheel.wedges.map(({ name }) => ({ kind: 'guest' as const, name })),
}))
const winner = computed(() => (props.isHeld ? null : props.scene.winner))
</script>

<template>
  <div class="draw">
    <div v-if="winner" class="winner">
      <FitText class="caption" :text="t('room.drawn')" :size="64" />
      <HeadlineText class="name" :text="winner.name" :size="260" wrap />
      <FitText v-if="winner.team" class="team" :text="winner.team" :size="84" />
    </div>
    <template v-else>
      <HeadlineText class="question" :text="t('room.draw')" :size="120" wrap />
      <GameWheel
        class="wheel"
        :wheel="wheel"
        :clock="clock"
        :currency="currency"
        :still="still"
        :framing="FRAMING"
        :spotlit="scene.winner !== null"
      />
    </template>
  </div>
</template>

<style scoped>
.wheel {
  top: 540px;
}

.question {
  position: absolute;
  inset: 300px auto 300px var(--safe-x);
  width: 600px;
  text-transform: uppercase;
}

.winner {
  position: absolute;
  inset: 170px 120px 300px;
  display: flex;
  flex-direction: column;
  filter: var(--keyline);
  animation: grow-in 400ms cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
}

.caption {
  height: 90px;
  letter-spacing: 0.1em;
  text-transform: uppercase;
}

.name {
  flex: 1;
}

.team {
  height: 110px;
}
</style>
