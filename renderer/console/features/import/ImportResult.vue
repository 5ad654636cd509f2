<script setup lang="ts">
import { ClipboardPaste, FileX, Hourglass, X } from '@lucide/vue'
import type { ImportView } from '@shared/workshop-view'
import { ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import { sendAfterTyping } from './commands'
import PartsPreview from './PartsPreview.vue'
import PuzzlesPreview from './PuzzlesPreview.vue'
import ShowPreview from './ShowPreview.vue'

/** The last preview stays up for this long, so that typing does not make it flicker. */
const KEEP_PREVIEW_MS = 800

const props = defineProps<{ importing: ImportView }>()
const isSlow = ref(false)

watch(
  [() => props.importing.progress !== null, () => props.importing.text],
  ([isReading], _before, onCleanup) => {
    isSlow.value = false
    const timer = setTimeout(() => (isSlow.value = isReading), KEEP_PREVIEW_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div class="stacked gap-8 result" role="region" aria-label="Preview" :aria-busy="importing.progress !== null">
    <div v-if="importing.progress !== null && (isSlow || (!importing.preview && !importing.text))" class="cover">
      <EmptyNote :icon="Hourglass" heading="Reading…">
        <progress :value="importing.progress" aria-label="Reading" />
        <p>{{ importing.progress === 0 ? 'Finding the rows…' : `${Math.round(importing.progress * 100)}%` }}</p>
        <template #actions>
          <AppButton :icon="X" @press="sendAfterTyping({ type: 'cancel-import' })">Cancel</AppButton>
        </template>
      </EmptyNote>
    </div>
    <EmptyNote v-if="!importing.preview" :icon="ClipboardPaste" heading="Paste or type your phrases">
      <p v-if="!importing.sealed">Each one appears here on a board, and nothing is saved until you import.</p>
      <p>Cells copied from a spreadsheet work too, with the categories in either column.</p>
    </EmptyNote>
    <EmptyNote v-else-if="importing.preview.kind === 'failed'" :icon="FileX" tone="bad" heading="Nothing was imported">
      <p class="cause" role="alert">{{ importing.preview.problem }}</p>
      <p>Wheelhouse reads plain lists, CSV, TSV, XLSX, ODS, DOCX, JSON, DTA and its own show files.</p>
    </EmptyNote>
    <PuzzlesPreview
      v-else-if="importing.preview.kind === 'puzzles'"
      :preview="importing.preview"
      :sealed="importing.sealed"
    />
    <PartsPreview v-else-if="importing.preview.kind === 'parts'" :preview="importing.preview" />
    <ShowPreview v-else :preview="importing.preview" />
  </div>
</template>

<style scoped>
.result {
  position: relative;
  min-height: 0;
}
.cover {
  position: absolute;
  inset: 0;
  display: flex;
}
/* Hidden and not removed, so that lists keep their places. */
.result:has(> .cover) > :deep(:not(.cover)) {
  visibility: hidden;
}
progress {
  width: 320px;
  height: 8px;
  overflow: hidden;
  border-radius: 4px;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--raised);
}
progress::-webkit-progress-value {
  background: var(--gold);
}
.cause {
  color: var(--ink);
  font-size: 15px;
  user-select: text;
}
</style>
