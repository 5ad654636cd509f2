<script setup lang="ts">
defineProps<{ caption?: string }>()
</script>

<template>
  <div class="side-panel">
    <div v-if="caption" class="caption">{{ caption }}</div>
    <slot />
  </div>
</template>

<style scoped>
.side-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 20px 24px;
  border: 3px solid var(--edge);
  border-radius: 22px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  box-shadow: 0 10px 20px #0007;
  text-align: center;
}

.caption {
  color: var(--ink-soft);
  font-size: 28px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
</style>
