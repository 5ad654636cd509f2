<script setup lang="ts">
import { useDraft } from '../edits/draft'
import NumberField from './NumberField.vue'

defineProps<{ value: number; label: string }>()
const emit = defineEmits<{ commit: [amount: number] }>()
const { currency } = useDraft()
</script>

<template>
  <NumberField
    class="amount"
    :value="value"
    :label="label"
    :before="currency.before"
    :after="currency.after"
    @commit="emit('commit', $event)"
  />
</template>

<style scoped>
.amount {
  --digits: 6.6ch;
}
</style>
