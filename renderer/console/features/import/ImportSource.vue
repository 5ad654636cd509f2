<script setup lang="ts">
import { ClipboardPaste, FileText, FileUp, History, Lock } from '@lucide/vue'
import type { ImportView } from '@shared/workshop-view'
import { computed } from 'vue'
import { pickFile } from '../../core/start-import'
import AppButton from '../../ui/AppButton.vue'
import KeyCap from '../../ui/KeyCap.vue'
import { sendAfterTyping } from './commands'
import PasteBox from './PasteBox.vue'

const props = defineProps<{ importing: ImportView }>()
const form = computed(() => (props.importing.preview?.kind === 'puzzles' ? props.importing.preview.form : null))
const isEmpty = computed(() => props.importing.preview === null && props.importing.progress === null)
</script>

<template>
  <PasteBox v-if="importing.text !== null" :text="importing.text" :form="form" :can-restore="importing.canRestore" />
  <div v-else class="framed source">
    <template v-if="importing.file !== null">
      <FileText :size="26" />
      <strong class="one-line" :title="importing.file">{{ importing.file }}</strong>
    </template>
    <template v-else>
      <component :is="importing.sealed ? Lock : ClipboardPaste" :size="26" />
      <strong v-if="isEmpty">Press <KeyCap chord="Ctrl+V" /> to paste unseen</strong>
      <strong v-else>{{ importing.sealed ? 'Your list is hidden' : 'Your list is too long to edit here' }}</strong>
    </template>
    <p v-if="form" class="aside">{{ form }}</p>
    <AppButton size="small" :icon="FileUp" @press="pickFile(importing.sealed)">
      {{ importing.file === null ? 'Choose a file instead…' : 'Choose another file…' }}
    </AppButton>
    <AppButton
      v-if="isEmpty && importing.canRestore"
      size="small"
      :icon="History"
      @press="sendAfterTyping({ type: 'restore-import' })"
    >
      Bring back my list
    </AppButton>
  </div>
</template>

<style scoped>
.source {
  display: grid;
  grid-template-columns: 26px minmax(0, 1fr);
  align-items: center;
  gap: 0 12px;
  padding: 12px;
}
.source > svg {
  color: var(--gold);
}
p,
.app-button {
  grid-column: 2;
}
.app-button {
  justify-self: start;
  margin-top: 8px;
}
</style>
