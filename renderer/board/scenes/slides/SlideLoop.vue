<script setup lang="ts">
import type { ClockView } from '@shared/board-view'
import type { SlideView } from '@shared/slide-view'
import { computed, onScopeDispose, ref } from 'vue'
import FitText from '../../../common/FitText.vue'
import { useTranslator } from '../../../common/translator'
import ClockDial from '../../parts/ClockDial.vue'
import StillSlide from './StillSlide.vue'

const TURN_MS = 8000

const props = defineProps<{ slides: SlideView[]; clock: ClockView | null; title: string }>()
const t = useTranslator()
const turn = ref(0)
const timer = setInterval(() => turn.value++, TURN_MS)
onScopeDispose(() => clearInterval(timer))

/** The slot has the first turn of each loop. */
const slide = computed(() => props.slides[(turn.value % (props.slides.length + 1)) - 1])
</script>

<template>
  <div class="loop" :class="{ timed: clock }">
    <template v-if="slide">
      <StillSlide :key="turn" class="looped" :slide="slide" :fallback="title" />
      <div v-if="clock" class="countdown">
        <FitText class="label" :text="t('board.back-in')" :size="48" wrap />
        <ClockDial class="countdown-dial" :clock="clock" />
      </div>
    </template>
    <slot v-else />
  </div>
</template>

<style scoped>
.loop {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.timed .looped {
  scale: 0.76;
  transform-origin: 40px 45%;
}

.countdown {
  position: absolute;
  top: 250px;
  right: var(--safe-x);
  width: 350px;
}

.label {
  height: 130px;
  text-transform: uppercase;
}

.countdown-dial {
  width: 350px;
  height: 350px;
}
</style>
