<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SoloScene } from '@shared/solo'
import type { Effects } from '../state/useEffects'
import SoloPuzzle from './SoloPuzzle.vue'
import SoloScores from './SoloScores.vue'
import SoloTitle from './SoloTitle.vue'

defineProps<{ scene: SoloScene; view: BoardView; effects: Effects }>()
</script>

<template>
  <div>
    <SoloPuzzle
      v-if="scene.round"
      class="upstage"
      :scene="scene"
      :round="scene.round"
      :view="view"
      :effects="effects"
    />
    <SoloTitle v-else class="upstage" :steps="scene.steps" />
    <SoloScores class="scores" :scene="scene" />
  </div>
</template>

<style scoped>
.upstage {
  position: absolute;
  inset: 0;
}

/* The scores take the podiums' place, in front of a floor that is drawn after the scene. */
.scores {
  position: absolute;
  inset: calc(100% + 104px) 30px auto;
  z-index: 1;
}
</style>
