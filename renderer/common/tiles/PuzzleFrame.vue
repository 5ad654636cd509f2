<script setup lang="ts">
import { useId } from 'vue'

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
  <svg class="puzzle-frame" viewBox="0 0 1464 521" fill="none" stroke-linejoin="round" aria-hidden="true">
    <linearGradient :id="id" x2="1" y2="1">
      <stop
        v-for="(tone, index) in ['mid', 'high', 'mid', 'low', 'mid', 'high', 'mid', 'low', 'mid']"
        :key="index"
        :offset="index / 8"
        :stop-color="`var(--metal-${tone})`"
      />
    </linearGradient>
    <!-- Rings of faint strokes make the glow; a blur would be redrawn under every turning tile. -->
    <path v-for="ring in 5" :key="ring" :d="outline(22)" stroke="var(--glow)" opacity="0.1" :stroke-width="ring * 9" />
    <path :d="outline(20)" fill="#05070f" :stroke="`url(#${id})`" stroke-width="9" />
    <path :d="outline(10)" stroke="var(--glow)" stroke-width="5" />
    <path :d="outline(10)" stroke="#fff" stroke-width="1.5" />
  </svg>
</template>

<style scoped>
.puzzle-frame {
  overflow: visible;
}
</style>
