<script setup lang="ts">
import { computed } from 'vue'
import { LETTERING_RADIUS, sector, stack } from './shapes'
import StackedLettering from './StackedLettering.vue'
import { SPECIAL_DESIGNS } from './wedge-design'

const THIRDS = [SPECIAL_DESIGNS.bankrupt, SPECIAL_DESIGNS.million, SPECIAL_DESIGNS.bankrupt]

const props = defineProps<{ span: number }>()

const thirdSpan = computed(() => props.span / 3)
</script>

<template>
  <g>
    <g v-for="(design, third) in THIRDS" :key="third" :transform="`rotate(${(third - 1) * thirdSpan})`">
      <path :d="sector(-thirdSpan / 2, thirdSpan / 2)" :fill="design.fill" stroke="#ffd43b" stroke-width="2" />
      <StackedLettering :rows="stack(design.rows, thirdSpan * 0.9, LETTERING_RADIUS)" :fill="design.ink" />
    </g>
  </g>
</template>
