<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { MAX_SEATS } from '@shared/vocabulary'
import AppButton from '../../../ui/AppButton.vue'
import { scaleAmount, stakesOf } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import AmountField from '../fields/AmountField.vue'

const USUAL_SECOND_PRIZE = 2000

const props = defineProps<{ amounts: number[] }>()
const emit = defineEmits<{ commit: [amounts: number[]] }>()
const { plan } = useDraft()

const placeName = (index: number): string => ['2nd', '3rd'][index] ?? `${index + 2}th`

function addPlace(): void {
  const last = props.amounts.at(-1)
  const amount = last === undefined ? scaleAmount(USUAL_SECOND_PRIZE, stakesOf(plan.value)) : Math.ceil(last / 2)
  emit('commit', [...props.amounts, amount])
}
</script>

<template>
  <span v-for="(amount, index) in amounts" :key="index" class="inline gap-4">
    <span class="aside">{{ placeName(index) }}</span>
    <AmountField
      :label="`${placeName(index)} place`"
      :value="amount"
      @commit="emit('commit', amounts.with(index, $event))"
    />
  </span>
  <span v-if="amounts.length === 0" class="aside">Nothing</span>
  <span class="inline gap-4">
    <AppButton
      size="small"
      aria-label="Pay one place fewer"
      :icon="Minus"
      :why-not="amounts.length > 0 ? null : 'No runner-up is paid.'"
      @press="emit('commit', amounts.slice(0, -1))"
    />
    <AppButton
      size="small"
      aria-label="Pay one place more"
      :icon="Plus"
      :why-not="amounts.length < MAX_SEATS - 1 ? null : `A show has at most ${MAX_SEATS} contestants.`"
      @press="addPlace"
    />
  </span>
</template>
