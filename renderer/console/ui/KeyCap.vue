<script setup lang="ts">
import { computed } from 'vue'
import { keysToPress } from '../core/keystrokes'

const props = defineProps<{ chord: string }>()
const isMac = navigator.userAgent.includes('Macintosh')
const text = computed(() => {
  const keys = keysToPress(props.chord)
  return isMac ? keys.replace('Ctrl+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧') : keys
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
    600 11px/1.3 Inter,
    sans-serif;
  white-space: nowrap;
}
</style>
