<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SoloRound, SoloScene } from '@shared/solo'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import AlphabetStrip from '../puzzle/AlphabetStrip.vue'
import PuzzleSet from '../puzzle/PuzzleSet.vue'
import WheelScene from '../scenes/WheelScene.vue'
import { useStage } from '../state/context'
import type { Effects } from '../state/useEffects'
import TileMarks from '../puzzle/TileMarks.vue'

/** `told` is the round as far as the player has been told. */
defineProps<{ scene: SoloScene; round: SoloRound; told: SoloRound; view: BoardView; effects: Effects }>()
const t = useTranslator()

const { subject } = useStage()
</script>

<template>
  <div>
    <PuzzleSet
      :effects="effects"
      :heading="round.heading"
      :category="round.category"
      :notice="told.notice"
      :wedge="told.wedge"
      :wedge-position="scene.wheel.stop.position"
    >
      <template #tiles>
        <TileMarks :pencilled="round.pencilled ?? []" :mistakes="round.verdict?.mistakes ?? []" />
      </template>
      <FitText v-if="told.verdict" class="second-row" :text="told.verdict.remark" :size="36" />
      <AlphabetStrip v-else class="second-row" :letters="round.letters" />
    </PuzzleSet>
    <WheelScene
      :wheel="scene.wheel"
      :clock="view.clock"
      :heading="t('solo.name')"
      :raised="subject === 'wheel'"
      :landed="effects.wheelHeld"
    />
  </div>
</template>
