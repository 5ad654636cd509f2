<script setup lang="ts">
import { Candy } from '@lucide/vue'
import AppButton from '../../../ui/AppButton.vue'
import { scalePlan } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import { playForSweets } from '../edits/sweets'
import SettingRow from '../fields/SettingRow.vue'

const SCALES = [
  { power: -2, sign: '÷100', label: 'Divide every amount by 100' },
  { power: -1, sign: '÷10', label: 'Divide every amount by 10' },
  { power: 1, sign: '×10', label: 'Multiply every amount by 10' },
]

const { plan, t, change } = useDraft()
</script>

<template>
  <div class="stacked tools">
    <SettingRow name="For a family" line="Small amounts, and treats to win.">
      <AppButton :icon="Candy" @press="change('Play for sweets', playForSweets(plan, t))">Play for sweets</AppButton>
    </SettingRow>
    <SettingRow name="Scale every amount" line="Wheels, toss-ups, rules and prizes.">
      <AppButton
        v-for="{ power, sign, label } in SCALES"
        :key="power"
        :title="label"
        :aria-label="`${sign}: ${label}`"
        @press="change(label, scalePlan(plan, power))"
      >
        {{ sign }}
      </AppButton>
    </SettingRow>
  </div>
</template>

<style scoped>
.tools {
  gap: 8px;
}
</style>
