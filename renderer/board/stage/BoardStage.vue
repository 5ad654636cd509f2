<script setup lang="ts">
import type { BoardView, Cue } from '@shared/board-view'
import { computed, onMounted, provide, reactive, useTemplateRef, watch } from 'vue'
import '../../common/theme/fonts'
import { provideTranslator } from '../../common/translator'
import { SPIN_ANIMATION } from '../../common/wheel/useSpin'
import ConfettiFall from '../moments/ConfettiFall.vue'
import MomentLayer from '../moments/MomentLayer.vue'
import ClockDial from '../parts/ClockDial.vue'
import PausedSign from '../parts/PausedSign.vue'
import TestCard from '../scenes/TestCard.vue'
import { isPaused, publicClock } from '../state/clocks'
import { STAGE } from '../state/context'
import { useEffects } from '../state/useEffects'
import PodiumRow from './PodiumRow.vue'
import SceneSwitch from './SceneSwitch'
import StageBackdrop from './StageBackdrop.vue'
import { useReducedMotion } from './useReducedMotion'
import { useStageScale } from './useStageScale'

const props = defineProps<{ view: BoardView; cues: Cue[]; miniature?: boolean; transparent?: boolean }>()

const root = useTemplateRef('root')
const scale = useStageScale(root)
const still = useReducedMotion()
const effects = reactive(
  useEffects(
    () => props.view,
    () => props.cues,
  ),
)

const { isReady } = provideTranslator(() => props.view.look)
provide(STAGE, {
  currency: computed(() => props.view.look.currency),
  still,
  miniature: props.miniature,
  instant: computed(() => still.value || effects.isCut || props.miniature),
})

const kind = computed(() => props.view.scene.kind)
const offAir = computed(() => kind.value === 'blank' || kind.value === 'test-card')
const fillsStage = computed(() => ['standings', 'finale', 'join'].includes(kind.value))
const podiums = computed(() => (fillsStage.value ? [] : effects.podiumView.podiums))
const hasPodiums = computed(() => podiums.value.length > 0 || kind.value === 'solo')
const floorTop = computed(() => (hasPodiums.value ? 770 : props.view.line ? 984 : 1080))
const dialClock = computed(() => (kind.value === 'standings' || effects.wheelRaised ? null : publicClock(props.view)))

function finishAnimations() {
  for (const animation of root.value?.getAnimations({ subtree: true }) ?? []) {
    if (animation.id !== SPIN_ANIMATION) animation.finish()
  }
}

onMounted(finishAnimations)
watch(
  () => props.cues,
  () => effects.isCut && finishAnimations(),
  { flush: 'post' },
)
</script>

<template>
  <div
    ref="root"
    class="board-stage"
    :class="{ still, transparent }"
    :lang="view.look.language"
    :data-scene="kind"
    :data-theme="view.look.theme"
  >
    <StageBackdrop v-if="!offAir && !transparent" />
    <div v-if="!offAir" class="stage" :class="{ waiting: !isReady }" :style="{ scale, '--floor-top': `${floorTop}px` }">
      <ConfettiFall v-if="effects.celebrating && !miniature && !still" />
      <SceneSwitch class="scene" :view="view" :effects="effects" />
      <ClockDial v-if="dialClock" class="dial" :clock="dialClock" />
      <MomentLayer :moment="effects.moment" :view="view" />
      <PodiumRow :podiums="podiums" :line="effects.podiumView.line" />
      <PausedSign v-if="isPaused(view)" class="paused" />
    </div>
    <TestCard v-if="kind === 'test-card'" />
  </div>
</template>

<style scoped src="../../common/theme/themes.css"></style>

<style scoped>
.board-stage {
  position: relative;
  width: 100%;
  height: 100%;
  overflow: clip;
  contain: strict;
  background: #000;
  color: var(--ink);
  font: 800 32px/1.12 var(--font-display);
  letter-spacing: normal;
  text-align: start;
  pointer-events: none;
  user-select: none;
}

/* Any video may lie behind, so text with no panel gets this outline as a filter. */
.transparent {
  --keyline: drop-shadow(3px 0 0 #000) drop-shadow(-3px 0 0 #000) drop-shadow(0 3px 0 #000) drop-shadow(0 -3px 0 #000);

  background: none;
}

.board-stage :deep(*) {
  box-sizing: border-box;
}

/* Every animation ends at the element's own style, so motion can simply be switched off. */
.still :deep(*),
.still :deep(*::before),
.still :deep(*::after) {
  animation: none !important;
  transition: none !important;
}

.stage {
  position: absolute;
  top: calc(50% - 540px);
  left: calc(50% - 960px);
  width: 1920px;
  height: 1080px;
}

.scene {
  position: absolute;
  inset: 0 0 auto;
  height: var(--floor-top);
}

.dial {
  position: absolute;
  top: 228px;
  left: 11px;
}

/* It keeps its layout while the catalog loads, but the room sees no English. */
.waiting {
  opacity: 0;
}
.paused {
  position: absolute;
  top: 24px;
  left: 24px;
}
</style>
