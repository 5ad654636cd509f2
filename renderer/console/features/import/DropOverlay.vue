<script setup lang="ts">
import { FileDown, Lock } from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import { listen } from '../../core/listen'
import { importFiles } from '../../core/start-import'

const ZONES = [
  { sealed: false, icon: FileDown, heading: 'Drop to import', about: 'You see a preview before anything changes.' },
  { sealed: true, icon: Lock, heading: 'Drop to import sealed', about: 'No answer is shown, so you can play too.' },
]

const overlay = useTemplateRef('overlay')
/** A drag enters each element before it leaves the last, so this is zero only outside the window. */
const depth = ref(0)
const isOverSealed = ref(false)
let isFromThisPage = false

/** An open dialog makes the overlay inert, so the window listens, and the pointer's side picks the zone. */
function onFileDrag(type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', hear: (files: File[]) => unknown): void {
  listen(type, (event) => {
    if (isFromThisPage || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    isOverSealed.value = event.clientX > innerWidth / 2
    hear([...event.dataTransfer.files])
  })
}

listen('dragstart', () => (isFromThisPage = true))
listen('dragend', () => (isFromThisPage = false))
onFileDrag('dragenter', () => depth.value++)
onFileDrag('dragover', () => (depth.value ||= 1))
onFileDrag('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
onFileDrag('drop', (files) => {
  depth.value = 0
  return importFiles(files, isOverSealed.value)
})
// An element that is removed during a drag fires no dragleave. A pointer move means that the drag is over.
listen('pointermove', () => (depth.value = 0))

// As a popover it lies over an open dialog too. An older browser draws it over the rest of the page.
watch(overlay, (element) => element?.showPopover?.())
</script>

<template>
  <dialog v-if="depth > 0" ref="overlay" popover="manual" aria-label="Drop a file">
    <div v-for="{ sealed, icon, heading, about } in ZONES" :key="heading" :class="{ over: sealed === isOverSealed }">
      <component :is="icon" :size="56" :stroke-width="1.5" />
      <h2>{{ heading }}</h2>
      <p>{{ about }}</p>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  position: fixed;
  z-index: 100;
  inset: 0;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 24px;
  width: 100%;
  height: 100%;
  padding: 24px;
  border: 0;
  background: #090c12f7;
  color: var(--soft);
  pointer-events: none;
}
div {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 12px;
  border: 2px dashed #4a5571;
  border-radius: 20px;
  font-size: 16px;
}
h2 {
  color: var(--ink);
  font-size: 28px;
}
.over {
  border: 2px solid var(--gold);
  background: #ffc94a14;
  color: var(--gold);
}
</style>
