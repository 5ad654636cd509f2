<script setup lang="ts">
import { computed } from 'vue'

const INSET = 25
const BULB_GAP = 38

const props = defineProps<{ width: number; height: number }>()

const track = computed(() => ({
  x: INSET,
  y: INSET,
  rx: 34,
  width: props.width - INSET * 2,
  height: props.height - INSET * 2,
}))
const bulbs = computed(() => Math.round(((track.value.width + track.value.height) * 2) / BULB_GAP))
</script>

<template>
  <div class="marquee" :style="{ width: `${width}px`, height: `${height}px` }">
    <svg fill="none" stroke-linecap="round" aria-hidden="true">
      <rect v-bind="track" stroke="#1c1206" stroke-opacity="0.86" stroke-width="30" />
      <g stroke-dasharray="0 1" stroke="var(--bulb)">
        <rect v-bind="track" :pathLength="bulbs" stroke-width="30" stroke-opacity="0.22" />
        <rect v-bind="track" :pathLength="bulbs" stroke-width="19" />
        <rect v-bind="track" :pathLength="bulbs" stroke-width="12" stroke="#fff" />
      </g>
    </svg>
    <div class="panel">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.marquee {
  position: relative;
  flex: none;
  border-radius: 58px;
  background: var(--metal);
  box-shadow:
    0 0 70px var(--glow),
    0 24px 40px #000a;
  animation: arrive 550ms cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.panel {
  position: absolute;
  inset: 47px;
  display: flex;
  flex-direction: column;
  justify-content: center;
  padding: 14px 44px;
  overflow: clip;
  border-radius: 14px;
  background: radial-gradient(90% 130% at 50% 0, var(--panel-high), var(--panel-low));
  box-shadow: inset 0 0 30px #000a;
}

.panel::after {
  content: '';
  position: absolute;
  inset: 0 auto 0 -300px;
  width: 300px;
  background: linear-gradient(105deg, transparent 25%, #ffffff40 50%, transparent 75%);
  animation: glint 1100ms 450ms ease-in-out;
}

@keyframes arrive {
  from {
    opacity: 0;
    transform: scale(0.7);
  }
}

@keyframes glint {
  to {
    transform: translateX(1900px);
  }
}
</style>
