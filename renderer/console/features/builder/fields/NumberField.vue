<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { formatMoney } from '@shared/money'
import { computed } from 'vue'
import { nudged, readNumber } from './numbers'
import TextField from './TextField.vue'

const props = defineProps<{ value: number; label: string; before?: string; after?: string }>()
const emit = defineEmits<{ commit: [value: number] }>()

const digits = computed(() => formatMoney(props.value, { before: '', after: '' }))
const nudge = (direction: 1 | -1, from = props.value) => emit('commit', nudged(from, direction))

function nudgeTyped(direction: 1 | -1, { target }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement) nudge(direction, readNumber(target.value))
}
</script>

<template>
  <span class="number-field">
    <span v-if="before" class="aside">{{ before }}</span>
    <TextField
      :value="digits"
      :aria-label="label"
      inputmode="numeric"
      @commit="emit('commit', readNumber($event))"
      @focus="$event.target.select()"
      @keydown.up.prevent="nudgeTyped(1, $event)"
      @keydown.down.prevent="nudgeTyped(-1, $event)"
    />
    <span v-if="after" class="aside">{{ after }}</span>
    <span class="steppers for-keys">
      <button type="button" tabindex="-1" data-repeats :aria-label="`Raise: ${label}`" @click="nudge(1)">
        <ChevronUp :size="12" />
      </button>
      <button type="button" tabindex="-1" data-repeats :aria-label="`Lower: ${label}`" @click="nudge(-1)">
        <ChevronDown :size="12" />
      </button>
    </span>
  </span>
</template>

<style scoped>
.number-field {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  width: fit-content;
  height: 34px;
  padding-left: 8px;
  border: 1px solid #4a5571;
  border-radius: 7px;
  background: var(--ground);
  white-space: nowrap;
}
.number-field:has(:focus-visible) {
  outline: 2px solid #fff;
  outline-offset: 1px;
}
.number-field:has([aria-invalid]) {
  border-color: var(--bad);
  outline-color: var(--bad);
}
input {
  field-sizing: content;
  min-width: var(--digits, 2ch);
  max-width: 11ch;
  height: 100%;
  padding: 0;
  border: 0;
  border-radius: 0;
  outline: 0;
  background: none;
  text-align: right;
}
.steppers {
  display: grid;
  align-self: stretch;
  width: 20px;
  margin-left: 3px;
  border-left: 1px solid var(--raised);
}
button {
  display: grid;
  place-items: center;
  color: var(--soft);
}
:where(.mouse) button:hover {
  color: var(--gold);
}
.touch .number-field {
  height: 46px;
  padding-right: 8px;
}
</style>
