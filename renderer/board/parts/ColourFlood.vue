<script setup lang="ts">
/** A `pulse` fades away by itself. */
defineProps<{ colour: string; strength: number; pulse?: boolean }>()
</script>

<!-- Washes the whole set in one colour. A layer of one plain colour needs no drawing, so it shows in the next frame. -->
<template>
  <div class="flood" :class="{ pulse }" :style="{ background: colour, '--strength': strength }" />
</template>

<style scoped>
.flood {
  position: absolute;
  inset: -240px -340px;
  opacity: var(--strength);
  will-change: opacity;
}

.pulse {
  opacity: 0;
  animation: fade 850ms ease-in;
}

.transparent .flood {
  display: none;
}

@keyframes fade {
  from {
    opacity: var(--strength);
  }
}
</style>
