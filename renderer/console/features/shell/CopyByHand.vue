<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { copyText, uncopied } from '../../core/clipboard'
import DeskButton from '../../ui/DeskButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const props = defineProps<{ text: string }>()

// Safari copies only within a tap, and the first one was spent on asking for the text.
async function copy(): Promise<void> {
  if (await copyText(props.text)) uncopied.value = null
}
</script>

<template>
  <ModalDialog heading="Copy this text" :width="520" @close="uncopied = null">
    <textarea :value="text" aria-label="Text to copy" readonly />
    <DeskButton tone="primary" :icon="Copy" @press="copy">Copy</DeskButton>
  </ModalDialog>
</template>

<style scoped>
textarea {
  height: 160px;
  padding: 8px 10px;
  font-family: monospace;
  white-space: pre;
}
</style>
