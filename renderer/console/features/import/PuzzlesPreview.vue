<script setup lang="ts">
import { CircleCheck, Lock, OctagonX } from '@lucide/vue'
import { tally } from '@shared/tally'
import type { ImportPreview } from '@shared/workshop-view'
import { computed, ref } from 'vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import ColumnChoice from './ColumnChoice.vue'
import LeftOutList from './LeftOutList.vue'
import PuzzleGallery from './PuzzleGallery.vue'

const props = defineProps<{ preview: ImportPreview & { kind: 'puzzles' }; sealed: boolean }>()
const wantsLeftOut = ref(false)
const hasBoards = computed(() => !(wantsLeftOut.value && props.preview.problemCount > 0) && props.preview.count > 0)
</script>

<template>
  <ColumnChoice
    v-if="preview.table && (preview.table.columns.length > 1 || preview.table.doubt)"
    :table="preview.table"
  />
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
  </div>
  <template v-if="hasBoards">
    <div v-if="sealed" class="boards sealed">
      <EmptyNote :icon="Lock" heading="Sealed">Each one fits the board. No answer is shown.</EmptyNote>
    </div>
    <PuzzleGallery v-else class="boards" :count="preview.count" />
  </template>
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
.boards {
  flex: 1 1 0;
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
