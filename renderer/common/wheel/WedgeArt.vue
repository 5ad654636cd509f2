<script setup lang="ts">
import type { Currency } from '@shared/money'
import { computed } from 'vue'
import { useTranslator } from '../translator'
import LengthwiseLettering from './LengthwiseLettering.vue'
import { LETTERING_RADIUS, sector, stack } from './shapes'
import StackedLettering from './StackedLettering.vue'
import { designWedge, type Wedge } from './wedge-design'

const PICTURE_HEIGHT = 114

const props = defineProps<{ wedge: Wedge; position: number; span: number; currency: Currency }>()
const t = useTranslator()

const design = computed(() => designWedge(props.wedge, props.position, props.currency, t))
const pictureScale = computed(() => Math.min(1, props.span / 15))
const top = computed(() => LETTERING_RADIUS - (design.value.picture ? PICTURE_HEIGHT * pictureScale.value : 0))
</script>

<template>
  <g>
    <path :d="sector(-span / 2, span / 2)" :fill="design.fill" />
    <g v-if="design.picture" :transform="`translate(0 ${50 * pictureScale - LETTERING_RADIUS}) scale(${pictureScale})`">
      <component :is="design.picture" />
    </g>
    <LengthwiseLettering v-if="design.words" :words="design.words" :top="top" :fill="design.ink" />
    <StackedLettering v-else :rows="stack(design.rows, span, top)" :fill="design.ink" />
  </g>
</template>
