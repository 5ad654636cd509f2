<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; heading: string; tone?: 'bad' }>()
</script>

<template>
  <div class="stacked gap-10 empty-note">
    <span :class="['badge', tone]"><component :is="icon" :size="26" aria-hidden="true" /></span>
    <h3>{{ heading }}</h3>
    <div v-if="$slots.default" class="stacked words"><slot /></div>
    <div v-if="$slots.actions" class="inline actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty-note {
  align-items: center;
  max-width: min(480px, 100%);
  margin: auto;
  padding: 16px;
  text-align: center;
  text-wrap: balance;
}
.badge {
  display: grid;
  place-items: center;
  width: 56px;
  height: 56px;
  border-radius: 50%;
  background: color-mix(in srgb, currentcolor 12%, transparent);
  color: var(--gold);
}
.bad {
  color: var(--bad);
}
h3 {
  overflow-wrap: anywhere;
  font-size: 18px;
}
.words {
  color: var(--soft);
  overflow-wrap: anywhere;
}
.actions {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: 4px;
}
</style>
