<script setup lang="ts">
/** A `pulse` fades away by itself. A `strike` starts solid, which hides the set and so is quickest to draw. */
defineProps<{ colour: string; strength: number; motion?: 'pulse' | 'strike' }>()
</script>

<!-- Washes the whole set in one colour. A layer of one plain colour needs no drawing, so it shows in the next frame. -->
<template>
  <div class="flood" :class="motion" :style="{ background: colour, '--strength': strength }" />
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

.strike {
  animation: settle 300ms 250ms backwards;
}

.transparent .flood {
  display: none;
}

@keyframes settle {
  from {
    opacity: 1;
  }
}

@keyframes fade {
  from {
    opacity: var(--strength);
  }
}
</style>
