<script setup lang="ts">
import { isWheelToken } from '@shared/vocabulary'
import TokenIcon from '../TokenIcon.vue'
import { starPoints } from '../star'
import type { Wedge } from './wedge-design'

defineProps<{ kind: Wedge['kind'] }>()
</script>

<!-- Each picture fills a square of 100 units around the origin. -->
<template>
  <TokenIcon v-if="isWheelToken(kind)" :kind="kind" x="-52" y="-52" width="104" height="104" />
  <g v-else-if="kind === 'mystery'">
    <circle r="47" fill="#12043d" stroke="#4ff0ff" stroke-width="6" />
    <text y="27" font-size="76" font-weight="900" text-anchor="middle" fill="#fff">?</text>
  </g>
  <g v-else-if="kind === 'express'" fill="#ffd91f">
    <path d="M-50-34h26L2 0l-26 34h-26L-24 0z" fill="#fff" />
    <path d="M-6-34h28L52 0 22 34H-6L22 0z" />
  </g>
  <g v-else-if="kind === 'free-play'">
    <polygon :points="starPoints(12, 52, 41)" fill="#0a7a2c" />
    <polygon :points="starPoints(5, 33, 14)" fill="#fff" />
  </g>
  <g v-else-if="kind === 'envelope'" stroke-linejoin="round">
    <rect x="-52" y="-38" width="104" height="72" rx="6" fill="#fff6da" />
    <path d="M-50-35 0 6l50-41M-50 31l36-36m64 36L14-5" fill="none" stroke="#c99420" stroke-width="3" />
    <circle cy="4" r="11" fill="#c8102e" />
    <polygon
      v-for="step in 4"
      :key="step"
      :points="starPoints(4, 42 - step * 6, 13 - step * 2)"
      :transform="`translate(0 ${8 + step * 84 - step * step * 4})`"
      fill="#fff6da"
    />
  </g>
</template>
