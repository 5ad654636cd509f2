<script setup lang="ts">
import type { ImportProblem } from '@shared/importing'
import { figure } from '@shared/tally'

defineProps<{ problem?: ImportProblem }>()
const asSentence = (cause: string): string => cause.charAt(0).toUpperCase() + cause.slice(1)
</script>

<template>
  <div class="left-out-row" role="listitem">
    <template v-if="problem">
      <span class="aside">Line {{ figure(problem.line) }}</span>
      <div>
        <p class="one-line" :title="asSentence(problem.message)">{{ asSentence(problem.message) }}</p>
        <p v-if="problem.text" class="aside one-line" :title="problem.text">{{ problem.text }}</p>
      </div>
    </template>
  </div>
</template>

<style scoped>
.left-out-row {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  align-items: center;
  min-height: 42px;
  padding: 0 12px;
  border-top: 1px solid #ff85852b;
  font-size: 13px;
  user-select: text;
}
</style>
