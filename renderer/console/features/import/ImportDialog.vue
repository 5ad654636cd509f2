<script setup lang="ts">
import type { ImportView, WorkshopView } from '@shared/workshop-view'
import { computed, watch } from 'vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { sendAfterTyping } from './commands'
import EncodingChoice from './EncodingChoice.vue'
import ImportFooter from './ImportFooter.vue'
import ImportNotes from './ImportNotes.vue'
import ImportResult from './ImportResult.vue'
import ImportSource from './ImportSource.vue'
import { wantedSheet } from './mapping'
import ReadingOptions from './ReadingOptions.vue'

const HEADINGS = { puzzles: 'Import puzzles', parts: 'Import wheels and prizes', show: 'Open a show', failed: 'Import' }

const props = defineProps<{ workshop: WorkshopView; importing: ImportView }>()
const preview = computed(() => props.importing.preview)
const heading = computed(() => {
  if (preview.value) return HEADINGS[preview.value.kind]
  return props.importing.file === null ? HEADINGS.puzzles : 'Import'
})
/** A file that holds no puzzles has no options, and little to show. */
const isBrief = computed(
  () => props.importing.file !== null && preview.value !== null && preview.value.kind !== 'puzzles',
)

watch(
  () => props.importing.file,
  () => (wantedSheet.value = null),
  { immediate: true },
)
</script>

<template>
  <ModalDialog
    class="import-dialog"
    :heading="heading"
    :width="isBrief ? 700 : 1320"
    @close="sendAfterTyping({ type: 'cancel-import' })"
  >
    <div :class="['import', { brief: isBrief }]">
      <div class="stacked gap-10 scrolling side">
        <ImportSource :importing="importing" />
        <ReadingOptions
          v-if="preview?.kind === 'puzzles'"
          :preview="preview"
          :is-file="importing.file !== null"
          :choices="importing.choices"
          :alphabets="workshop.alphabets"
        />
        <div v-else-if="preview?.kind === 'failed' && importing.file !== null" class="inline">
          <EncodingChoice :chosen="importing.choices.encoding" />
        </div>
        <ImportNotes v-if="preview && 'notes' in preview && preview.notes.length > 0" :notes="preview.notes" />
      </div>
      <ImportResult :importing="importing" />
      <ImportFooter class="foot" :workshop="workshop" :importing="importing" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.import {
  display: grid;
  grid-template: minmax(0, 1fr) auto / clamp(300px, 28vw, 380px) minmax(0, 1fr);
  gap: 12px 16px;
  /* The rest is the dialog's heading and margins, and a line for a refusal. */
  height: min(780px, 100vh - 126px);
}
.brief {
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: auto;
  max-height: calc(100vh - 126px);
}
.brief .side {
  max-height: 30vh;
}
.side {
  min-height: 0;
  margin: -3px;
  padding: 3px;
}
.side :deep(::placeholder) {
  color: #8791a8;
}
.foot {
  grid-column: 1 / -1;
}
.tablet .import:not(.brief) {
  height: min(900px, 100dvh - 142px);
}
/* On a phone its parts go one under another, and the dialog scrolls. */
:root.compact .import {
  height: auto;
  max-height: none;
  grid-template-rows: 420px auto;
}
:root.compact .import.brief {
  grid-template-rows: none;
}
@media (width < 700px) {
  :root.compact .import {
    grid-template: auto 420px auto / minmax(0, 1fr);
  }
  .compact .side :deep(textarea) {
    flex: none;
    height: 150px;
  }
}
</style>
