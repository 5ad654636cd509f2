<script setup lang="ts">
import type { Place } from '@shared/vocabulary'
import { placeColour } from '../../../common/places'

defineProps<{ name: string; colour: Place | null }>()
</script>

<template>
  <span class="inline gap-6 seat-name">
    <span v-if="colour !== null" class="no-shrink dot" :style="{ background: placeColour(colour) }" />
    <bdi class="one-line" :title="name">{{ name }}</bdi>
  </span>
</template>

<style scoped>
.seat-name {
  min-width: 0;
}
.dot {
  width: 10px;
  height: 10px;
  border-radius: 50%;
}
</style>
