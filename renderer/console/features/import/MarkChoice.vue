<script setup lang="ts">
import { MAX_MARK_LENGTH } from '@shared/importing'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { afterTyping } from './commands'

const OTHER = 'other'

/** One of the `named` marks, none, or any text that the host types. Later commands wait for what `choose` returns. */
const props = defineProps<{
  label: string
  mark: string | null
  none: string
  named: Record<string, string>
  choose: (mark: string | null) => unknown
}>()
const field = useTemplateRef('field')
const typed = ref<string | null>(null)
const isOther = computed(() => typed.value !== null || (props.mark !== null && !Object.hasOwn(props.named, props.mark)))

async function pick({ target }: Event): Promise<void> {
  const { value } = target as HTMLSelectElement
  typed.value = value === OTHER ? '' : null
  if (value !== OTHER) return void props.choose(value || null)
  await nextTick()
  field.value?.focus()
}

function type({ target }: Event): void {
  const { value } = target as HTMLInputElement
  typed.value = value
  if (value) afterTyping(props.label, async () => props.choose(value))
}
</script>

<template>
  <span>{{ label }}</span>
  <span class="inline gap-6">
    <select :value="isOther ? OTHER : (mark ?? '')" :aria-label="label" @change="pick">
      <option value="">{{ none }}</option>
      <option v-for="(name, each) in named" :key="each" :value="each">{{ name }}</option>
      <option :value="OTHER">Other…</option>
    </select>
    <input
      v-if="isOther"
      ref="field"
      type="text"
      :value="typed ?? mark"
      :aria-label="`${label} text`"
      :maxlength="MAX_MARK_LENGTH"
      @input="type"
    />
  </span>
</template>

<style scoped>
select,
input {
  flex: 1;
  width: 0;
  height: 30px;
}
</style>
