<script setup lang="ts">
import type { BoardView, Cue, Scene } from '@shared/board-view'
import { moodOf } from '@shared/moods'
import { computed, provide, reactive, useTemplateRef } from 'vue'
import { TEXT_SCALE } from '../../common/fit'
import { brandStyle } from '../../common/theme/brand'
import '../../common/theme/fonts'
import { provideTranslator } from '../../common/translator'
import ConfettiFall from '../moments/ConfettiFall.vue'
import MomentLayer from '../moments/MomentLayer.vue'
import ClockDial from '../parts/ClockDial.vue'
import '../parts/entrances.css'
import PausedSign from '../parts/PausedSign.vue'
import CornerCode from '../room/CornerCode.vue'
import TestCard from '../scenes/TestCard.vue'
import { isPaused } from '../state/clocks'
import { STAGE, type Pencilled } from '../state/context'
import { steadyView } from '../state/steady-view'
import { subjectOf, type Part, type Subject } from '../state/subject'
import { useEffects } from '../state/useEffects'
import PodiumRow from './PodiumRow.vue'
import SceneSwitch from './SceneSwitch'
import StageBackdrop from './StageBackdrop.vue'
import StageCaption from './StageCaption.vue'
import { useAnimationTiming } from './useAnimationTiming'
import { useReducedMotion } from './useReducedMotion'
import { useStageScale } from './useStageScale'

/** These list the seats themselves, or are not about them. */
const WITHOUT_PODIUMS: Scene['kind'][] = ['standings', 'slide', 'recap', 'finale', 'join', 'leaderboard', 'draw']
/** These have no corner to spare. */
const WITHOUT_CORNER_CODE: Scene['kind'][] = ['slide', 'blank', 'recap', 'finale', 'join', 'buzzer-check', 'draw']
const WITH_CAPTION_AND_CODE: Subject[] = ['scene', 'play', 'room']
const WITH_MOMENT: Subject[] = ['moment', 'winner', 'news']
/** The most characters that are still large on one line. */
const SHORT_CAPTION = 40
const LARGE_PRINT = 1.5

const props = defineProps<{
  view: BoardView
  cues: Cue[]
  miniature?: boolean
  transparent?: boolean
  only?: Part
  pencilled?: Pencilled
}>()

const shown = computed<BoardView>((before) => steadyView(props.view, before))
const root = useTemplateRef('root')
const scale = useStageScale(root)
const prefersStill = useReducedMotion()
const still = computed(() => prefersStill.value || props.miniature)
const effects = reactive(
  useEffects(
    () => shown.value,
    () => props.cues,
  ),
)

const isLarge = computed(() => shown.value.look.largePrint === true)
const kind = computed(() => shown.value.scene.kind)
const mood = computed(() => moodOf(shown.value.scene))
const offAir = computed(() => {
  const { scene } = shown.value
  return (scene.kind === 'blank' && !scene.holding) || scene.kind === 'test-card'
})
const subject = computed(() => (props.only ? 'play' : subjectOf(shown.value, effects)))
const hasScene = computed(() => !props.only || (props.only === 'puzzle' && kind.value === 'puzzle'))
const hasPodiums = computed(() =>
  props.only ? props.only === 'podiums' && kind.value !== 'finale' : !WITHOUT_PODIUMS.includes(kind.value),
)
const caption = computed(() => {
  const hasPlace =
    subject.value === 'scene'
      ? !effects.isRoomsTurn && kind.value === 'standings'
      : WITH_CAPTION_AND_CODE.includes(subject.value)
  return hasPlace && hasScene.value ? effects.caption : ''
})
const captionLength = computed(() => (caption.value.length > SHORT_CAPTION ? 'long' : caption.value && 'short') || null)
const cornerAddress = computed(() => {
  const hasCorner = !props.only && !isLarge.value && !WITHOUT_CORNER_CODE.includes(kind.value) && mood.value !== 'bonus'
  return hasCorner ? shown.value.room?.cornerAddress : null
})

const { isReady } = provideTranslator(() => shown.value.look)
provide(
  TEXT_SCALE,
  computed(() => (isLarge.value ? LARGE_PRINT : 1)),
)
provide(STAGE, {
  isLarge,
  pencilled: computed(() => props.pencilled),
  currency: computed(() => shown.value.look.currency),
  subject,
  still,
  miniature: props.miniature,
  instant: computed(() => still.value || effects.isCut),
})

useAnimationTiming(
  root,
  () => props.cues,
  () => effects.isCut,
  still,
)
</script>

<template>
  <div
    ref="root"
    class="board-stage"
    :class="{ still, transparent, miniature, large: isLarge }"
    :lang="view.look.language"
    :data-scene="kind"
    :data-theme="view.look.theme"
    :data-branded="view.look.colours && ''"
    :data-mood="mood"
    :style="brandStyle(view.look)"
  >
    <StageBackdrop v-if="!offAir && !transparent" :mood="mood" :picture="view.look.backdrop" />
    <div
      v-if="!offAir"
      class="stage"
      :class="{ waiting: !isReady, 'with-code': cornerAddress }"
      :style="`scale: ${scale}`"
      :data-subject="subject"
      :data-caption="captionLength"
    >
      <ConfettiFall v-if="effects.celebrating && !still && !only" />
      <SceneSwitch
        v-if="hasScene"
        class="scene"
        :class="{ away: !only && effects.moment?.kind === 'prize' }"
        :view="shown"
        :effects="effects"
      />
      <PodiumRow
        v-if="hasPodiums"
        :class="{ away: subject !== 'play' }"
        :podiums="effects.podiumView.podiums"
        :is-bonus="mood === 'bonus'"
      />
      <StageCaption :line="effects.line" :caption="caption" :on-strip="subject !== 'scene'" />
      <MomentLayer
        v-if="effects.moment && WITH_MOMENT.includes(subject)"
        :key="`${effects.stepCount} ${effects.moment.kind}`"
        :moment="effects.moment"
        :view="shown"
        :told="effects.podiumView"
      />
      <CornerCode
        v-if="cornerAddress"
        v-show="WITH_CAPTION_AND_CODE.includes(subject)"
        class="corner"
        :address="cornerAddress"
      />
      <ClockDial v-if="view.timer && !only" class="timer" :clock="view.timer" />
      <PausedSign v-if="isPaused(view) && !only" class="paused" />
    </div>
    <TestCard v-if="kind === 'test-card'" />
  </div>
</template>

<style scoped src="../../common/theme/themes.css"></style>
<style scoped src="./layout.css"></style>
<style scoped src="./large-print.css"></style>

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

/* The miniature is one small flat picture. */
.miniature :deep(*) {
  will-change: auto !important;
}
</style>
