<script setup lang="ts">
import { keysFor } from '@shared/keys'
import { computed } from 'vue'
import { useConsole } from '../store'

const props = defineProps<{ chord: string }>()
const store = useConsole()
const isMac = navigator.userAgent.includes('Macintosh')
const text = computed(() => {
  const keys = keysFor(props.chord, store.view.buzzers.moved)
  return isMac ? keys.replace('Ctrl+', '⌘').replace('Shift+', '⇧') : keys
})
</script>

<template>
  <kbd>{{ text }}</kbd>
</template>

<style scoped>
kbd {
  flex: none;
  padding: 1px 5px;
  border: 1px solid color-mix(in srgb, currentcolor 35%, transparent);
  border-radius: 4px;
  font:
    600 11px/1.3 'Inter Variable',
    sans-serif;
  white-space: nowrap;
}
</style>
