<script setup lang="ts">
import type { WorkshopView } from '@shared/workshop-view'
import { watch } from 'vue'
import { openDialogs } from '../../core/keys'
import { isTextField } from '../../core/keystrokes'
import { listen } from '../../core/listen'
import { importFiles, intendedPack } from '../../core/start-import'
import { useConsole } from '../../core/store'
import { sendAfterTyping } from './commands'
import DropOverlay from './DropOverlay.vue'
import ImportDialog from './ImportDialog.vue'

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()

/** A one-line field does not get a pasted list, which would only overwrite it. */
function isForField(text: string): boolean {
  const field = document.activeElement
  return isTextField(field) && (field instanceof HTMLTextAreaElement || !/[\r\n]/.test(text.trim()))
}

listen('paste', (event) => {
  const isElsewhere = openDialogs().some((dialog) => !dialog.matches('.import-dialog'))
  // A spreadsheet offers its cells as text and as a picture.
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!event.clipboardData || event.defaultPrevented || isElsewhere || isForField(text)) return
  event.preventDefault()
  const sealed = props.workshop.importing?.sealed ?? false
  if (text.trim()) void sendAfterTyping({ type: 'import-text', text, sealed, append: true })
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
