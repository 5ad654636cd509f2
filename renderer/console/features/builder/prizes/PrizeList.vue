<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Prize } from '@shared/show-parts'
import { computed } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { scaleAmount, stakesOf } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import AmountField from '../fields/AmountField.vue'
import TextField from '../fields/TextField.vue'
import ListSection from './ListSection.vue'

const USUAL_PRIZE = 5000

const props = defineProps<{ list: 'prizes' | 'cars'; heading: string; noun: string; line: string }>()
const { plan, change } = useDraft()

const prizes = computed(() => plan.value[props.list])
const one = computed(() => `a ${props.noun.toLowerCase()}`)
const set = (verb: string, next: Prize[]) => change(`${verb} ${one.value}`, { [props.list]: next })

function add(): void {
  const value = prizes.value.at(-1)?.value ?? scaleAmount(USUAL_PRIZE, stakesOf(plan.value))
  set('Add', [...prizes.value, { name: 'A surprise', value }])
}
</script>

<template>
  <ListSection :data-about="list" :heading="heading" :line="line" :adding="`Add ${one}`" @add="add">
    <li v-for="(prize, index) in prizes" :key="index">
      <TextField
        :aria-label="`${noun} ${index + 1}`"
        :value="prize.name"
        @commit="set('Rename', prizes.with(index, { ...prize, name: $event }))"
      />
      <AmountField
        :label="`Value of ${noun.toLowerCase()} ${index + 1}`"
        :value="prize.value"
        @commit="set('Change', prizes.with(index, { ...prize, value: $event }))"
      />
      <AppButton
        tone="quiet"
        size="small"
        :icon="X"
        :aria-label="`Remove ${prize.name}`"
        @press="set('Remove', prizes.toSpliced(index, 1))"
      />
    </li>
  </ListSection>
</template>
