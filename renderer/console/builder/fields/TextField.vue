<script setup lang="ts">
import { nextTick, ref, watch } from 'vue'
import { useConsole } from '../../store'
import { editFor } from '../../workshop/useEditKeys'

const props = defineProps<{ value: string }>()
const emit = defineEmits<{ commit: [text: string] }>()
const store = useConsole()

const text = ref(props.value)
/** Why `text` is not saved. It stays in the field to be mended. */
const refusal = ref<string>()

function putBack(): void {
  text.value = props.value
  refusal.value = undefined
}
watch(() => props.value, putBack)

async function commit(): Promise<void> {
  if (text.value === props.value) return putBack()
  const earlier = store.remark
  emit('commit', text.value)
  refusal.value = store.remark === earlier ? undefined : store.remark?.text
  await nextTick()
  if (!refusal.value || text.value.trim() === '') putBack()
}

/** With nothing half typed, undo is about the show. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Enter') return void commit()
  if (event.key === 'Escape') return putBack()
  const type = editFor(event)
  if (!type || text.value !== props.value) return
  event.preventDefault()
  void store.send({ type })
}
</script>

<template>
  <input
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
