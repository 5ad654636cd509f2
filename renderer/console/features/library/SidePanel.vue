<script setup lang="ts">
import { ClipboardPaste, Copy, FileUp, MousePointerClick, Sparkles } from '@lucide/vue'
import type { Answers, LibraryPuzzle, PackSummary } from '@shared/workshop-view'
import { computed, useTemplateRef } from 'vue'
import { importText, pickFile } from '../../core/start-import'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import { openCopyOf } from './navigation'
import PuzzleEditor from './PuzzleEditor.vue'
import PuzzleViewer from './PuzzleViewer.vue'

const props = defineProps<{
  packs: PackSummary[]
  pack: PackSummary | null
  chosen: LibraryPuzzle | null
  categories: Answers['puzzles']['categories']
}>()
const emit = defineEmits<{ added: []; done: [] }>()
const editor = useTemplateRef('editor')
const home = computed(() => props.packs.find(({ id }) => id === props.chosen?.packId))

defineExpose({ editor })
</script>

<template>
  <div class="app-panel scrolling side">
    <template v-if="chosen && home">
      <PuzzleEditor
        v-if="home.origin === 'own'"
        ref="editor"
        :key="`${home.id} ${chosen.answer}`"
        :pack="home"
        :puzzle="chosen"
        :categories="categories"
        @done="emit('done')"
      />
      <PuzzleViewer v-else :pack="home" :puzzle="chosen" />
    </template>
    <EmptyNote v-else-if="!pack" :icon="Sparkles" heading="Bring your own puzzles">
      <p>
        Paste a list of phrases, or drop a spreadsheet anywhere on this window. You see each one on a board before it is
        saved.
      </p>
      <template #actions>
        <AppButton tone="primary" :icon="ClipboardPaste" chord="Ctrl+V" @press="importText()">Paste phrases</AppButton>
        <AppButton :icon="FileUp" @press="pickFile()">Choose a file…</AppButton>
      </template>
    </EmptyNote>
    <EmptyNote v-else-if="pack.origin !== 'own'" :icon="MousePointerClick" heading="Pick a puzzle to see its board">
      <p>This pack cannot be changed, but a copy of it is yours to add to and edit.</p>
      <template #actions>
        <AppButton :icon="Copy" @press="openCopyOf(pack.id)">Make a copy to edit</AppButton>
      </template>
    </EmptyNote>
    <!-- Hidden and not removed, so that a half-typed puzzle survives viewing another. -->
    <PuzzleEditor
      v-if="pack?.origin === 'own'"
      v-show="!chosen"
      :pack="pack"
      :categories="categories"
      @done="emit('added')"
    />
  </div>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  padding: 10px 14px 12px;
}
</style>
