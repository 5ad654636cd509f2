<script setup lang="ts">
defineProps<{ text?: string }>()
</script>

<!-- Reads the stage's line to screen readers. -->
<template>
  <p aria-live="polite">{{ text }}</p>
</template>

<style scoped>
p {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
</style>
