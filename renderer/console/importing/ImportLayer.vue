<script setup lang="ts">
import type { WorkshopView } from '@shared/workshop-view'
import { watch } from 'vue'
import { isTextField } from '../input/habits'
import { useConsole } from '../store'
import { listen } from '../workshop/listen'
import { flushTyping } from './amending'
import DropOverlay from './DropOverlay.vue'
import ImportDialog from './ImportDialog.vue'
import { importFiles, importText, intendedPack } from './opening'

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()

/** A list that is already in the box is added to, wherever the focus is. */
async function paste(text: string, sealed: boolean): Promise<void> {
  await flushTyping()
  const before = store.view.workshop?.importing?.text?.trimEnd()
  await importText(before ? `${before}\n${text}` : text, sealed)
}

listen('paste', (event) => {
  const isElsewhere = document.querySelector('dialog[open]:not(.import-dialog)')
  if (!event.clipboardData || event.defaultPrevented || isElsewhere || isTextField(document.activeElement)) return
  event.preventDefault()
  const sealed = props.workshop.importing?.sealed ?? false
  // A spreadsheet offers its cells as text and as a picture.
  const text = event.clipboardData.getData('text/plain')
  if (text.trim()) void paste(text, sealed)
  else if (event.clipboardData.files.length > 0) void importFiles([...event.clipboardData.files], sealed)
  else store.remarkOn('There is no text to paste. Copy a list of phrases first.')
})

watch(
  () => props.workshop.importing !== null,
  (isOpen) => isOpen || (intendedPack.value = null),
)
</script>

<template>
  <ImportDialog v-if="workshop.importing" :workshop="workshop" :importing="workshop.importing" />
  <DropOverlay />
</template>
