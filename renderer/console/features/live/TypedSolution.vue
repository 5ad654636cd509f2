<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { checkSolution, solution } from './typed-solution'

const store = useConsole()
const field = useTemplateRef('field')

onMounted(() => {
  field.value?.focus()
  // A buzz or a key may have come through the board's window, where nothing can be typed.
  if (!document.hasFocus()) void store.send({ type: 'raise', window: 'console' })
})
onUnmounted(() => (solution.value = ''))
</script>

<template>
  <form class="inline" @submit.prevent="checkSolution">
    <input
      ref="field"
      v-model="solution"
      type="text"
      aria-label="Their solution"
      placeholder="Type what they said"
      data-solution
      @keydown.esc="store.step({ type: 'judge', verdict: 'never-mind' })"
    />
    <AppButton class="no-shrink" tone="primary" size="large" chord="Enter" submit>Check</AppButton>
  </form>
</template>

<style scoped>
form {
  flex: 1;
  min-width: 0;
}
input {
  flex: 1;
  height: 44px;
  font-size: 18px;
  font-weight: 600;
}
input:not(:placeholder-shown) {
  text-transform: uppercase;
}
</style>
