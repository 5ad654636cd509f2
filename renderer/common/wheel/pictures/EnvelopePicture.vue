<script setup lang="ts">
import { starPoints } from '../../star'
</script>

<template>
  <g stroke-linejoin="round">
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
