<script setup lang="ts">
import type { LiveView } from '@shared/console-view'

defineProps<{ log: LiveView['log'] }>()
</script>

<template>
  <section class="app-panel stacked gap-4 panel" aria-label="Log">
    <h2 class="eyebrow">Log</h2>
    <ol tabindex="0" aria-label="Steps, newest first">
      <li v-for="{ id, label, text } in log" :key="id">
        <strong>{{ label }}</strong> {{ text }}
      </li>
    </ol>
  </section>
</template>

<style scoped>
.panel {
  padding: 10px 4px 6px 12px;
}
ol {
  overflow-y: auto;
}
li {
  padding: 4px 6px 4px 0;
  border-top: 1px solid var(--raised);
  color: var(--soft);
  font-size: 12.5px;
  overflow-wrap: anywhere;
}
strong {
  margin-right: 3px;
  color: #c6cddd;
}
li:first-child,
li:first-child strong {
  border: 0;
  color: var(--ink);
}
</style>
