<script setup lang="ts">
import { ClipboardPaste, FileUp, PencilLine, SearchX } from '@lucide/vue'
import { importText, pickFile } from '../../core/start-import'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'

defineProps<{ isFiltered: boolean }>()
</script>

<template>
  <EmptyNote v-if="isFiltered" :icon="SearchX" heading="No puzzle matches">
    Try fewer words, or clear the filters.
  </EmptyNote>
  <EmptyNote v-else :icon="PencilLine" heading="Nothing in this pack yet">
    Type a phrase <span class="for-keys">on the right</span> and press Enter, or bring in a whole list at once.
    <template #actions>
      <AppButton :icon="ClipboardPaste" @press="importText()">Paste a list here</AppButton>
      <AppButton :icon="FileUp" @press="pickFile()">Import a file here…</AppButton>
    </template>
  </EmptyNote>
</template>
