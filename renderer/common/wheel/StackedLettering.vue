<script setup lang="ts">
import type { StackedRow } from './shapes'

defineProps<{ rows: StackedRow[] }>()
</script>

<template>
  <g text-anchor="middle" font-weight="900">
    <text
      v-for="(row, index) in rows"
      :key="index"
      :y="row.baseline"
      :font-size="row.size"
      :transform="`scale(${row.stretch} 1)`"
    >
      {{ row.text }}
    </text>
  </g>
</template>
