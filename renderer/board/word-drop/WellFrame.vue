<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ width: number; height: number; mood?: 'cleared' | 'danger' }>()

const MARGIN = 24
const BULB_GAP = 28

/** Open at the top, where the letters come in. */
const walls = computed(() => `M${-MARGIN} 0V${props.height + MARGIN}H${props.width + MARGIN}V0`)
const bulbs = computed(() => Math.round((props.height * 2 + props.width + MARGIN * 4) / BULB_GAP))
</script>

<template>
  <svg class="well-frame" :class="mood" fill="none" stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
    <path
      v-for="ring in 8"
      :key="ring"
      :d="walls"
      stroke="var(--lit)"
      stroke-opacity="0.06"
      :stroke-width="38 + ring * 7"
    />
    <rect x="-8" :width="width + 16" :height="height + 8" fill="#05070f" />
    <path :d="walls" stroke="var(--metal-low)" stroke-width="38" />
    <path :d="walls" stroke="var(--metal-high)" stroke-width="34" />
    <path :d="walls" stroke="var(--metal-mid)" stroke-width="30" />
    <path :d="walls" stroke="#05070f" stroke-width="23" />
    <path :d="walls" stroke="var(--lit)" stroke-opacity="0.32" stroke-width="23" />
    <g stroke-dasharray="0 1">
      <path :d="walls" :pathLength="bulbs + 0.01" stroke="var(--lit)" stroke-width="18" />
      <path :d="walls" :pathLength="bulbs + 0.01" stroke="#fff" stroke-width="11" />
    </g>
  </svg>
</template>

<style scoped>
.well-frame {
  --lit: var(--glow);

  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

.cleared {
  --lit: var(--bulb);
}

.danger {
  --lit: var(--alarm);
}
</style>
