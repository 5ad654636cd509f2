<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useConsole } from '../../../core/store'
import { editFor } from '../../../core/useEditKeys'
import { halfTyped, nameOfField } from './commit-typing'

const props = defineProps<{ value: string }>()
const emit = defineEmits<{ commit: [text: string] }>()
const store = useConsole()

const input = useTemplateRef('input')
const text = ref(props.value)
/** Why `text` is not saved. The text stays in the field to be corrected. */
const refusal = ref<string>()

function putBack(): void {
  text.value = props.value
  refusal.value = undefined
}
watch(() => props.value, putBack)

watch(text, () => {
  const field = nameOfField(input.value)
  if (text.value !== props.value) halfTyped.value = { field, saved: props.value, text: text.value }
  else if (halfTyped.value?.field === field) halfTyped.value = null
})
onMounted(() => {
  if (halfTyped.value?.field !== nameOfField(input.value) || halfTyped.value.saved !== props.value) return
  text.value = halfTyped.value.text
  input.value?.focus()
})

async function commit(): Promise<void> {
  if (text.value === props.value) return putBack()
  const earlier = store.remark
  halfTyped.value = null
  emit('commit', text.value)
  refusal.value = store.remark === earlier ? undefined : store.remark?.text
  await nextTick()
  if (!refusal.value || text.value.trim() === '') putBack()
}

/** With no unsaved typing, undo applies to the show and not to the field. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Enter') return void commit()
  if (event.key === 'Escape') return putBack()
  const type = editFor(event)
  if (!type || text.value !== props.value) return
  event.preventDefault()
  void store.undoOrRedo(type)
}
</script>

<template>
  <input
    ref="input"
    v-model="text"
    type="text"
    spellcheck="false"
    :aria-invalid="refusal ? true : undefined"
    :title="refusal && `Not saved. ${refusal} Esc puts back what was there.`"
    @blur="commit"
    @keydown="onKeyDown"
  />
</template>

<style scoped>
input::placeholder {
  color: #8f99b2;
}
input[aria-invalid] {
  border-color: var(--bad);
  outline-color: var(--bad);
  color: var(--bad);
}
</style>
