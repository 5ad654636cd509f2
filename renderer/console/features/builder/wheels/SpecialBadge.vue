<script setup lang="ts">
import type { Special } from '@shared/vocabulary'
import { computed } from 'vue'
import { SPECIAL_DESIGNS } from '../../../../common/wheel/wedge-design'

const props = defineProps<{ special: Special; size: number }>()
const design = computed(() => SPECIAL_DESIGNS[props.special])
</script>

<template>
  <svg class="no-shrink" viewBox="-68 -68 136 136" :width="size" :height="size" aria-hidden="true">
    <rect x="-66" y="-66" width="132" height="132" rx="26" :fill="design.fill" stroke="#fff4" stroke-width="4" />
    <component :is="design.icon" v-if="design.icon" x="-42" y="-42" :size="84" :color="design.ink" />
    <component :is="design.picture" v-else />
  </svg>
</template>
