<script setup lang="ts">
import type { BoardView, Cue, Scene } from '@shared/board-view'
import { moodOf } from '@shared/moods'
import { computed, onMounted, provide, reactive, useTemplateRef, watch } from 'vue'
import { coversSet } from '../../common/moment'
import '../../common/theme/fonts'
import { provideTranslator } from '../../common/translator'
import { SPIN_ANIMATION } from '../../common/wheel/useSpin'
import ConfettiFall from '../moments/ConfettiFall.vue'
import MomentLayer from '../moments/MomentLayer.vue'
import ClockDial from '../parts/ClockDial.vue'
import PausedSign from '../parts/PausedSign.vue'
import CornerCode from '../room/CornerCode.vue'
import TestCard from '../scenes/TestCard.vue'
import { isPaused, publicClock } from '../state/clocks'
import { STAGE } from '../state/context'
import { steadyView } from '../state/steady-view'
import { useEffects } from '../state/useEffects'
import PodiumRow from './PodiumRow.vue'
import SceneSwitch from './SceneSwitch'
import StageBackdrop from './StageBackdrop.vue'
import { useReducedMotion } from './useReducedMotion'
import { useStageScale } from './useStageScale'

const WITHOUT_PODIUMS: Scene['kind'][] = [
  ...(['title', 'card', 'interviews', 'categories', 'sealed-envelope', 'envelope', 'buzzer-check'] as const),
  ...(['standings', 'finale', 'join', 'leaderboard', 'draw'] as const),
]
/** These have no corner to spare. */
const WITHOUT_CORNER_CODE: Scene['kind'][] = ['finale', 'join', 'buzzer-check']

const props = defineProps<{ view: BoardView; cues: Cue[]; miniature?: boolean; transparent?: boolean }>()

const shown = computed<BoardView>((before) => steadyView(props.view, before))
const root = useTemplateRef('root')
const scale = useStageScale(root)
const still = useReducedMotion()
const effects = reactive(
  useEffects(
    () => shown.value,
    () => props.cues,
  ),
)

const { isReady } = provideTranslator(() => shown.value.look)
provide(STAGE, {
  currency: computed(() => shown.value.look.currency),
  still,
  miniature: props.miniature,
  instant: computed(() => still.value || effects.isCut || props.miniature),
})

const kind = computed(() => shown.value.scene.kind)
const offAir = computed(() => kind.value === 'blank' || kind.value === 'test-card')
const fillsStage = computed(() => WITHOUT_PODIUMS.includes(kind.value))
const podiums = computed(() => (fillsStage.value ? [] : effects.podiumView.podiums))
const hasPodiums = computed(() => podiums.value.length > 0 || kind.value === 'solo')
const floorTop = computed(() => (hasPodiums.value ? 770 : shown.value.line ? 984 : 1080))
// Vue would set an object's properties again at every view, which repaints the floor.
const stageStyle = computed(() => `scale: ${scale.value}; --floor-top: ${floorTop.value}px`)
const dialClock = computed(() => (fillsStage.value || effects.wheelRaised ? null : publicClock(shown.value)))
const cornerAddress = computed(() =>
  WITHOUT_CORNER_CODE.includes(kind.value) ? null : shown.value.room?.cornerAddress,
)
const isSetCovered = computed(() => effects.moment !== null && coversSet(effects.moment))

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
    :data-mood="moodOf(view.scene)"
  >
    <StageBackdrop v-if="!offAir && !transparent" :mood="moodOf(view.scene)" />
    <div v-if="!offAir" class="stage" :class="{ waiting: !isReady, 'with-code': cornerAddress }" :style="stageStyle">
      <ConfettiFall v-if="effects.celebrating && !miniature && !still" />
      <SceneSwitch class="scene" :view="shown" :effects="effects" />
      <ClockDial v-if="dialClock" class="dial" :clock="dialClock" />
      <CornerCode v-if="cornerAddress" v-show="!isSetCovered" class="corner" :address="cornerAddress" />
      <MomentLayer :moment="effects.moment" :view="shown" />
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

.corner {
  position: absolute;
  top: 4px;
  left: 11px;
}

.with-code .paused {
  inset: 4px 16px auto auto;
}

/* An introduction is as wide as the stage, so it stands back from the code. */
[data-scene='interviews'] .with-code .scene {
  scale: 0.88;
}
</style>
