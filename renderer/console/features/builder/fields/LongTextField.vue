<script setup lang="ts">
import { onBeforeUnmount, ref, watch } from 'vue'

const props = defineProps<{ value: string }>()
const emit = defineEmits<{ commit: [text: string] }>()
const text = ref(props.value)
watch(
  () => props.value,
  (saved) => (text.value = saved),
)

const commit = () => text.value !== props.value && emit('commit', text.value)
onBeforeUnmount(commit)
</script>

<template>
  <textarea v-model="text" rows="2" @blur="commit" />
</template>

<style scoped>
textarea {
  flex: none;
  height: 58px;
  padding-block: 6px;
  resize: vertical;
}
</style>
