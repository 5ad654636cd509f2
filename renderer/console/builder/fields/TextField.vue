<script setup lang="ts">
import { MAX_LABEL_LENGTH } from '@shared/show-parts'
import { nextTick, ref, watch } from 'vue'

const props = withDefaults(defineProps<{ value: string; longest?: number }>(), { longest: MAX_LABEL_LENGTH })
const emit = defineEmits<{ commit: [text: string] }>()

const text = ref(props.value)
const putBack = () => (text.value = props.value)
watch(() => props.value, putBack)

async function commit(): Promise<void> {
  if (text.value === props.value) return
  emit('commit', text.value)
  await nextTick()
  putBack()
}
</script>

<template>
  <input
    v-model="text"
    type="text"
    spellcheck="false"
    :maxlength="longest"
    @blur="commit"
    @keydown.enter="commit"
    @keydown.esc="putBack"
  />
</template>
