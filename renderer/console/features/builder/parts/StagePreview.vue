<script setup lang="ts">
import type { BoardView, Podium, Scene } from '@shared/board-view'
import { withBrand } from '@shared/show-look'
import { computed } from 'vue'
import BoardStage from '../../../../board/stage/BoardStage.vue'
import { useConsole } from '../../../core/store'
import { useDraft } from '../edits/draft'

const props = defineProps<{ scene: Scene; podiums?: Podium[] }>()
const store = useConsole()
const { plan, t, currency } = useDraft()
const view = computed((): BoardView => {
  const look = withBrand({ ...store.view.board.look, language: t.language, currency: currency.value }, plan.value.look)
  return { look, scene: props.scene, podiums: props.podiums ?? [], line: '', clock: null }
})
</script>

<!-- A scene as the room will see it, in this show's brand. -->
<template>
  <div class="monitor stage-preview" aria-hidden="true" inert><BoardStage :view="view" :cues="[]" miniature /></div>
</template>

<style scoped>
.stage-preview {
  flex: none;
  width: 100%;
  aspect-ratio: 16 / 9;
  overflow: clip;
  border-radius: 8px;
}
</style>
