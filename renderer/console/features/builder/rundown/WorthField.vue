<script setup lang="ts">
import type { Segment } from '@shared/show-parts'
import AmountField from '../fields/AmountField.vue'

defineProps<{ segment: Extract<Segment, { value: number }> }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
</script>

<template>
  <div class="field">
    Worth
    <AmountField
      label="Worth"
      :value="segment.value"
      @commit="emit('put', `Change what ${segment.name} is worth`, { ...segment, value: $event })"
    />
  </div>
</template>
