<script setup lang="ts">
import { useId } from 'vue'
import AppButton from './AppButton.vue'

defineProps<{ label: string; autofocus?: boolean }>()
const amount = defineModel<number | ''>({ required: true })
const id = useId()

function nudge(by: number): void {
  amount.value = Math.max(0, Number(amount.value) + by)
}
</script>

<!-- The steppers are for when the number keys are buzzers. -->
<template>
  <div class="money-field">
    <label :for="id">{{ label }}</label>
    <template v-for="by in [-1000, -50, 0, 50, 1000]" :key="by">
      <input v-if="by === 0" :id="id" v-model.number="amount" type="number" min="0" :autofocus="autofocus" required />
      <AppButton
        v-else
        size="small"
        data-repeats
        :aria-label="`${label} ${by > 0 ? 'plus' : 'minus'} ${Math.abs(by)}`"
        @press="nudge(by)"
      >
        {{ by > 0 ? '+' : '−' }}{{ Math.abs(by) }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.money-field {
  display: grid;
  grid-template-columns: 92px auto auto minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 5px;
}
input {
  text-align: right;
}
input::-webkit-inner-spin-button {
  display: none;
}
@media (width < 520px) {
  .money-field {
    grid-template-columns: auto auto minmax(0, 1fr) auto auto;
    gap: 2px 4px;
  }
  label {
    grid-column: 1 / -1;
  }
}
</style>
