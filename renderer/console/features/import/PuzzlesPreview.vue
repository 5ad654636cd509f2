<script setup lang="ts">
import { ArrowLeftRight, CircleCheck, Lock, OctagonX } from '@lucide/vue'
import type { Mapping } from '@shared/importing'
import { tally } from '@shared/tally'
import { computed, ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import DoubtCard from './DoubtCard.vue'
import LeftOutList from './LeftOutList.vue'
import { changeMapping, sheetOf, useShownTable, withRole, type PuzzlesPreview } from './mapping'
import MappingGrid from './MappingGrid.vue'
import PuzzleGallery from './PuzzleGallery.vue'

const props = defineProps<{ preview: PuzzlesPreview; sealed: boolean }>()
const wantsLeftOut = ref(false)
const table = useShownTable(() => props.preview)
/** A plain list has nothing to map, so its boards take all the room. */
const hasGrid = computed(
  () => props.preview.tables.length > 1 || table.value?.columns.length !== 1 || props.preview.count === 0,
)
const swapWith = computed(() => (table.value?.layout === 'several' ? null : (table.value?.categoryColumn ?? null)))

const change = (changes: Partial<Mapping>) => table.value && changeMapping(changes, sheetOf(props.preview, table.value))
</script>

<template>
  <DoubtCard v-if="preview.doubts[0]" :doubt="preview.doubts[0]" :count="preview.doubts.length" />
  <div class="inline verdict" role="status">
    <template v-if="preview.count > 0">
      <CircleCheck class="good" :size="16" />
      <h3 class="good">{{ tally(preview.count, 'puzzle') }} ready</h3>
    </template>
    <template v-else>
      <OctagonX class="bad" :size="16" />
      <h3 class="bad">No puzzle can be played.</h3>
      <span class="aside">Check the separator, the columns and the alphabet.</span>
    </template>
    <AppButton
      v-if="table && swapWith !== null"
      class="push"
      size="small"
      title="Swap the answers and the categories"
      :icon="ArrowLeftRight"
      @press="change(withRole(table, swapWith, 'answer'))"
    >
      Swap
    </AppButton>
  </div>
  <div v-if="!(wantsLeftOut && preview.problemCount > 0)" class="both">
    <MappingGrid v-if="table && hasGrid" class="cells" :table="table" @change="change" />
    <div v-if="preview.count > 0 && sealed" class="boards sealed">
      <EmptyNote :icon="Lock" heading="Sealed">Each one fits the board. No answer is shown.</EmptyNote>
    </div>
    <PuzzleGallery v-else-if="preview.count > 0" class="boards" :count="preview.count" />
  </div>
  <LeftOutList
    v-if="preview.problemCount > 0"
    :key="String(sealed)"
    v-model:expanded="wantsLeftOut"
    :count="preview.problemCount"
    :fills="preview.count === 0"
  />
</template>

<style scoped>
.verdict {
  min-height: 20px;
}
h3 {
  font-size: 14px;
}
.good {
  color: var(--good);
}
.bad {
  color: var(--bad);
}
.both {
  display: flex;
  flex: 1 1 0;
  gap: 14px;
  min-height: 90px;
}
.both > * {
  min-width: 0;
}
.cells {
  flex: 1 1 0;
}
.boards {
  flex: 1 1 0;
}
.cells + .boards {
  flex: 0 1 clamp(190px, 27%, 250px);
}
@media (width < 700px) {
  .both {
    flex-direction: column;
  }
  .cells + .boards {
    flex: 1 1 0;
  }
}
.sealed {
  display: flex;
  min-height: 0;
  container-type: size;
}
@container (height < 180px) {
  .sealed :deep(.badge) {
    display: none;
  }
}
</style>
