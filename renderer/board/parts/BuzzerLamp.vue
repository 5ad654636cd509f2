<script setup lang="ts">
defineProps<{ presses: number }>()
</script>

<template>
  <div class="lamp" :class="{ lit: presses > 0 }">
    <svg v-if="presses > 0" :key="presses" viewBox="0 0 100 100" aria-hidden="true">
      <path d="m28 52 15 16 30-34" />
    </svg>
  </div>
</template>

<style scoped>
.lamp {
  aspect-ratio: 1;
  border: 10px solid var(--place);
  border-radius: 50%;
  background: color-mix(in srgb, var(--place) 22%, #000);
}

.lit {
  border-color: #fff;
  background: radial-gradient(circle at 50% 20%, #fff8, transparent 55%), var(--place);
  box-shadow: 0 0 36px var(--place);
}

svg {
  display: block;
  fill: none;
  stroke: var(--place-ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 11;
  animation: press 350ms ease-out;
}

@keyframes press {
  from {
    transform: scale(1.45);
  }
}
</style>
