<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SoloScene } from '@shared/solo'
import { computed } from 'vue'
import { useStage } from '../state/context'
import type { Effects } from '../state/useEffects'
import SoloPuzzle from './SoloPuzzle.vue'
import SoloScores from './SoloScores.vue'
import SoloTitle from './SoloTitle.vue'

const props = defineProps<{ scene: SoloScene; view: BoardView; effects: Effects }>()

const { subject } = useStage()
const told = computed(() => {
  const { scene } = props.effects.podiumView
  return scene.kind === 'solo' ? scene : props.scene
})
</script>

<template>
  <div>
    <SoloPuzzle
      v-if="scene.round"
      :scene="scene"
      :round="scene.round"
      :told="told.round ?? scene.round"
      :view="view"
      :effects="effects"
    />
    <SoloTitle v-else class="upstage" :steps="scene.steps" />
    <SoloScores class="scores" :class="{ away: scene.round && subject !== 'play' }" :scene="told" />
  </div>
</template>

<style scoped>
.upstage {
  position: absolute;
  inset: 0 0 auto;
  height: var(--floor-top);
}

/* The scores take the podiums' place. */
.scores {
  position: absolute;
  inset: calc(var(--floor-top) + 30px) var(--safe-x) auto;
  will-change: opacity;
}
</style>
