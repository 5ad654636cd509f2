<script setup lang="ts">
import { charactersOf } from '@shared/names'
import { computed } from 'vue'
import { useTranslator } from '../translator'
import { LETTERING_RADIUS, sector, stack } from './shapes'
import StackedLettering from './StackedLettering.vue'
import { SPECIAL_DESIGNS } from './wedge-design'

const THIRDS = ['bankrupt', 'million', 'bankrupt'] as const

const props = defineProps<{ span: number }>()
const t = useTranslator()

const thirdSpan = computed(() => props.span / 3)
const thirds = computed(() =>
  THIRDS.map((kind) => ({ ...SPECIAL_DESIGNS[kind], rows: charactersOf(t(`name.${kind}`).toUpperCase()) })),
)
</script>

<template>
  <g>
    <g v-for="(design, third) in thirds" :key="third" :transform="`rotate(${(third - 1) * thirdSpan})`">
      <path :d="sector(-thirdSpan / 2, thirdSpan / 2)" :fill="design.fill" stroke="#ffd43b" stroke-width="2" />
      <StackedLettering :rows="stack(design.rows, thirdSpan * 0.9, LETTERING_RADIUS)" :fill="design.ink" />
    </g>
  </g>
</template>
