<script setup lang="ts">
import { AudioLines } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { remembered } from '../../core/remembered'
import AppButton from '../../ui/AppButton.vue'
import SoundboardPanel from './SoundboardPanel.vue'

defineProps<{ log: LiveView['log'] }>()
const hasSounds = remembered('soundboard', false)
</script>

<template>
  <section class="app-panel stacked gap-4 panel" aria-label="Log">
    <div class="inline top">
      <h2 class="eyebrow">Log</h2>
      <AppButton
        class="push"
        size="small"
        tone="quiet"
        :icon="AudioLines"
        :aria-expanded="hasSounds"
        @press="hasSounds = !hasSounds"
        >Sounds and timer</AppButton
      >
    </div>
    <SoundboardPanel v-if="hasSounds" class="sounds" />
    <ol v-else tabindex="0" aria-label="Steps, newest first">
      <li v-for="{ id, label, text } in log" :key="id">
        <strong>{{ label }}</strong> {{ text }}
      </li>
    </ol>
  </section>
</template>

<style scoped>
.panel {
  padding: 4px 4px 6px 12px;
}
.sounds {
  padding-right: 8px;
}
.sounds,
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
