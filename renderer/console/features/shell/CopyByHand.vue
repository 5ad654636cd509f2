<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { copyText, uncopied } from '../../core/clipboard'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'

const props = defineProps<{ text: string }>()

// Safari copies only during a tap, and the first tap ended while the text was fetched.
async function copy(): Promise<void> {
  if (await copyText(props.text)) uncopied.value = null
}
</script>

<template>
  <ModalDialog heading="Copy this text" :width="520" @close="uncopied = null">
    <textarea :value="text" aria-label="Text to copy" readonly />
    <AppButton tone="primary" :icon="Copy" @press="copy">Copy</AppButton>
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
