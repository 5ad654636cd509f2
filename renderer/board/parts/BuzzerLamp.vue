<script setup lang="ts">
defineProps<{ presses: number }>()
</script>

<!-- A domed button in a metal collar, which goes down at each press. -->
<template>
  <svg class="lamp" :class="{ lit: presses > 0 }" viewBox="-100 -92 200 124" aria-hidden="true">
    <path d="M-98-8v14a98 25 0 0 0 196 0V-8z" fill="var(--metal-low)" />
    <ellipse cy="-8" rx="98" ry="25" fill="var(--metal-mid)" stroke="var(--metal-high)" stroke-width="2" />
    <ellipse cy="-9" rx="83" ry="19" fill="var(--place)" />
    <g :key="presses" class="dome">
      <path class="glass" d="M-78-12a78 76 0 0 1 156 0a78 18 0 0 1-156 0" />
      <path d="M78-12a78 18 0 0 1-156 0C-10-4 62-22 48-72A78 76 0 0 1 78-12" fill="#0004" />
      <path d="M-62-38c6-24 26-39 50-42c-18 10-30 24-36 44z" fill="#fff9" />
      <path v-if="presses > 0" class="tick" d="m-22-38 16 16 30-32" />
    </g>
  </svg>
</template>

<style scoped>
.glass {
  fill: var(--shade);
  stroke: var(--place);
  stroke-width: 3;
}

.lit .glass {
  fill: var(--place);
}

.lit .dome {
  animation: press 350ms ease-out;
}

.tick {
  fill: none;
  stroke: var(--place-ink);
  stroke-width: 12;
}

@keyframes press {
  from {
    transform: scaleY(0.6);
  }
}
</style>
