<script setup lang="ts">
import { useId } from 'vue'
import type { FrameMood } from './motion'

defineProps<{ mood: FrameMood }>()

/** The stepped outline of the tiles, grown by a margin. */
function outline(margin: number): string {
  const [left, top, right, bottom] = [-margin, -margin, 1464 + margin, 521 + margin]
  const [stepX, stepY] = [105, 132]
  return (
    `M${left + stepX} ${top}H${right - stepX}V${top + stepY}H${right}V${bottom - stepY}H${right - stepX}` +
    `V${bottom}H${left + stepX}V${bottom - stepY}H${left}V${top + stepY}H${left + stepX}Z`
  )
}

const id = useId()
</script>

<template>
  <svg class="puzzle-frame" :class="mood" viewBox="0 0 1464 521" fill="none" stroke-linejoin="round" aria-hidden="true">
    <defs>
      <linearGradient :id="id" x2="1" y2="1">
        <stop
          v-for="(tone, index) in ['mid', 'high', 'mid', 'low', 'mid', 'high', 'mid', 'low', 'mid']"
          :key="index"
          :offset="index / 8"
          :stop-color="`var(--metal-${tone})`"
        />
      </linearGradient>
    </defs>
    <!-- Rings of faint strokes make the glow; a blur would be redrawn under every turning tile. -->
    <path
      v-for="ring in 14"
      :key="ring"
      :d="outline(22)"
      stroke="var(--lit)"
      stroke-opacity="0.045"
      :stroke-width="34 + ring * 2 + ring ** 2 / 5"
    />
    <path :d="outline(22)" fill="#05070f" :stroke="`url(#${id})`" stroke-width="34" />
    <path :d="outline(22)" stroke="#05070f" stroke-width="22" />
    <path :d="outline(22)" stroke="var(--lit)" stroke-opacity="0.32" stroke-width="22" />
    <g stroke-linecap="round" stroke-dasharray="0 1">
      <path :d="outline(22)" pathLength="140" stroke="var(--lit)" stroke-width="18" />
      <path :d="outline(22)" pathLength="140" stroke="#fff" stroke-width="11" />
    </g>
  </svg>
</template>

<style scoped>
.puzzle-frame {
  --lit: var(--glow);

  overflow: visible;
}

.express {
  --lit: #ff7a1f;
}

.missed {
  --lit: var(--alarm);
}

.solved {
  --lit: var(--bulb);
}
</style>
