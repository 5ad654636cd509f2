<script setup lang="ts">
import { Info } from '@lucide/vue'

defineProps<{ notes: string[] }>()
</script>

<template>
  <ul class="aside scrolling notes" aria-label="Notes" tabindex="0">
    <li v-for="note in notes" :key="note"><Info :size="14" />{{ note }}</li>
  </ul>
</template>

<style scoped>
.notes {
  display: grid;
  align-content: start;
  gap: 4px;
  min-height: 18px;
}
li {
  display: grid;
  grid-template-columns: 14px minmax(0, 1fr);
  gap: 7px;
  overflow-wrap: anywhere;
}
svg {
  margin-top: 2px;
  color: var(--info);
}
</style>
