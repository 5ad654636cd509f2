<script setup lang="ts" generic="Value">
import { computed } from 'vue'

const props = defineProps<{ value: Value; choices: readonly (readonly [value: Value, name: string])[] }>()
const emit = defineEmits<{ commit: [value: Value] }>()

const chosen = computed({
  get: () => props.value,
  set: (value) => emit('commit', value),
})
</script>

<template>
  <select v-model="chosen">
    <option v-for="([each, name], index) in choices" :key="index" :value="each">{{ name }}</option>
  </select>
</template>

<style scoped>
select {
  padding: 0 6px;
  text-overflow: ellipsis;
}
</style>
