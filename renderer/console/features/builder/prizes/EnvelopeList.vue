<script setup lang="ts">
import { X } from '@lucide/vue'
import { ENVELOPE_COUNT, type EnvelopeStack } from '@shared/show-parts'
import { computed } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { scaleAmount, stakesOf } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import AmountField from '../fields/AmountField.vue'
import NumberField from '../fields/NumberField.vue'
import TextField from '../fields/TextField.vue'
import ListSection from './ListSection.vue'

const USUAL_ENVELOPE = 25_000

const { plan, change } = useDraft()

const stacks = computed(() => plan.value.envelopes)
const total = computed(() => stacks.value.reduce((sum, { count }) => sum + count, 0))
const short = computed(() => ENVELOPE_COUNT - total.value)
const tally = computed(() => {
  const advice = short.value > 0 ? `: add ${short.value}` : `: take out ${-short.value}`
  return `${total.value} of ${ENVELOPE_COUNT}${short.value === 0 ? '' : advice}`
})

const put = (index: number, stack: EnvelopeStack) =>
  change('Change an envelope', { envelopes: stacks.value.with(index, stack) })

function add(): void {
  const value = stacks.value[0]?.value ?? scaleAmount(USUAL_ENVELOPE, stakesOf(plan.value))
  change('Add an envelope', { envelopes: [...stacks.value, { value, count: Math.max(1, short.value) }] })
}
</script>

<template>
  <ListSection
    data-about="envelopes"
    heading="Envelopes"
    line="For the bonus round. One with no name holds cash."
    adding="Add an envelope"
    @add="add"
  >
    <template #tally>
      <span :class="['tally', { uneven: short !== 0 }]" role="status">{{ tally }}</span>
    </template>
    <li v-for="(stack, index) in stacks" :key="index">
      <TextField
        placeholder="Cash"
        :aria-label="`Envelope ${index + 1}`"
        :value="stack.name ?? ''"
        @commit="put(index, { ...stack, name: $event.trim() || undefined })"
      />
      <AmountField
        :label="`Value of envelope ${index + 1}`"
        :value="stack.value"
        @commit="put(index, { ...stack, value: $event })"
      />
      <NumberField
        before="×"
        :label="`How many of envelope ${index + 1}`"
        :value="stack.count"
        @commit="put(index, { ...stack, count: $event })"
      />
      <AppButton
        tone="quiet"
        size="small"
        :icon="X"
        :aria-label="`Remove envelope ${index + 1}`"
        @press="change('Remove an envelope', { envelopes: stacks.toSpliced(index, 1) })"
      />
    </li>
  </ListSection>
</template>

<style scoped>
.tally {
  color: var(--good);
  font-size: 13px;
}
.uneven {
  color: var(--bad);
}
</style>
