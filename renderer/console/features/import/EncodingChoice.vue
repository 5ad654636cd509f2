<script setup lang="ts">
import { ENCODINGS } from '@shared/importing'
import { choose } from './commands'

defineProps<{ chosen?: string; guessed?: string | null }>()
</script>

<template>
  <label for="import-encoding">Encoding</label>
  <select
    id="import-encoding"
    :value="chosen ?? ''"
    @change="choose({ encoding: ($event.target as HTMLSelectElement).value || undefined })"
  >
    <option value="">Automatic{{ guessed && !chosen ? `: ${guessed}` : '' }}</option>
    <option v-for="(name, encoding) in ENCODINGS" :key="encoding" :value="encoding">{{ name }}: {{ encoding }}</option>
    <option v-if="chosen && !(chosen in ENCODINGS)" :value="chosen">{{ chosen }}</option>
  </select>
</template>

<style scoped>
select {
  height: 30px;
}
</style>
