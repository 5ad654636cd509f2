<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SoloRound, SoloScene } from '@shared/solo'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import PuzzleBoard from '../../common/tiles/PuzzleBoard.vue'
import { useTranslator } from '../../common/translator'
import AlphabetStrip from '../puzzle/AlphabetStrip.vue'
import CategoryBanner from '../puzzle/CategoryBanner.vue'
import CurrentWedge from '../puzzle/CurrentWedge.vue'
import WheelScene from '../scenes/WheelScene.vue'
import type { Effects } from '../state/useEffects'
import TileMarks from './TileMarks.vue'

const props = defineProps<{ scene: SoloScene; round: SoloRound; view: BoardView; effects: Effects }>()
const t = useTranslator()

const mood = computed(() => {
  const { verdict } = props.round
  if (verdict) return verdict.won ? 'solved' : 'missed'
  return props.effects.missed ? 'missed' : 'plain'
})

/** A player who has begun to type needs the tiles at once. */
const isWheelUp = computed(() => props.effects.wheelRaised && !props.round.pencilled)
</script>

<template>
  <div>
    <div class="set" :class="{ struck: isWheelUp }">
      <PuzzleBoard
        class="board"
        :tiles="scene.tiles"
        :motions="effects.tileMotions"
        :mood="mood"
        :sweeping="effects.sweeping"
      >
        <TileMarks :pencilled="round.pencilled ?? []" :mistakes="round.verdict?.mistakes ?? []" />
      </PuzzleBoard>
      <CurrentWedge v-if="round.wedge" class="wedge" :face="round.wedge" :position="scene.wheel.stop.position" />
      <CategoryBanner
        class="captions"
        :heading="round.heading"
        :category="round.category"
        :notice="round.notice"
        :show-title="view.look.title"
      />
      <div class="lower-third">
        <div v-if="round.verdict" class="remark" :class="{ won: round.verdict.won }">
          <FitText :text="round.verdict.remark" :size="46" />
        </div>
        <AlphabetStrip v-else :letters="round.letters" />
      </div>
    </div>
    <WheelScene
      class="spin"
      :wheel="scene.wheel"
      :clock="view.clock"
      :look="view.look"
      :heading="t('solo.name')"
      :category="round.category"
      :raised="isWheelUp"
      :landed="effects.wheelHeld"
    />
  </div>
</template>

<style scoped src="../puzzle/puzzle-set.css"></style>

<style scoped>
.remark {
  display: grid;
  width: 1300px;
  height: 66px;
  padding: 0 48px;
  background: var(--tile-face);
  color: #0b0b12;
  font-weight: 900;
  clip-path: polygon(24px 0, 100% 0, calc(100% - 24px) 100%, 0 100%);
  animation: open 260ms ease-out backwards;
}

.won {
  background: linear-gradient(var(--metal-high), var(--accent));
}

@keyframes open {
  from {
    opacity: 0;
    transform: scaleX(0.6);
  }
}
</style>
