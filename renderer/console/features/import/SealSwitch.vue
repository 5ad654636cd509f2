<script setup lang="ts">
import type { ImportView } from '@shared/workshop-view'
import { ref } from 'vue'
import UnsealDialog from '../../ui/UnsealDialog.vue'
import { sendAfterTyping } from './commands'

const props = defineProps<{ importing: ImportView }>()
const isAsking = ref(false)

function seal(sealed: boolean): void {
  isAsking.value = false
  void sendAfterTyping({ type: 'change-import', sealed })
}

/** The box changes only when the main process agrees, since unsealing can still be cancelled. */
function toggle({ target }: Event): void {
  const { sealed, preview, progress } = props.importing
  ;(target as HTMLInputElement).checked = sealed
  if (sealed && (preview || progress !== null)) isAsking.value = true
  else seal(!sealed)
}
</script>

<template>
  <label class="option-card">
    <input type="checkbox" :checked="importing.sealed" @change="toggle" />
    <strong>Sealed</strong>
    <span class="aside">Hide the answers, so I can play</span>
  </label>
  <UnsealDialog v-if="isAsking" @unseal="seal(false)" @close="isAsking = false" />
</template>

<style scoped>
.option-card {
  flex: none;
  gap: 8px;
  height: 40px;
  padding-block: 0;
}
</style>
