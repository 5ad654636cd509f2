<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'

const props = defineProps<{ unavailable: boolean }>()
defineEmits<{ leave: [] }>()

const opener = useTemplateRef('opener')
const question = useTemplateRef('question')
watch(
  () => props.unavailable,
  (unavailable) => unavailable && question.value?.close(),
)
</script>

<!-- Leaving takes two taps in different places. The button then drops the focus, so that Space buzzes again. -->
<template>
  <button ref="opener" class="opener" :disabled="unavailable" aria-label="Leave seat" @click="question?.showModal()">
    Leave
  </button>
  <dialog ref="question" class="panel" aria-labelledby="leaving" @close="opener?.blur()">
    <h2 id="leaving" class="headline">Leave your seat?</h2>
    <p>This phone stops being your buzzer until the host lets you in again.</p>
    <div class="answers">
      <button class="action primary" @click="question?.close()">Stay</button>
      <button class="action" @click="$emit('leave')">Yes, leave</button>
    </div>
  </dialog>
</template>

<style scoped>
.opener {
  flex: none;
  height: 34px;
  padding: 0 12px;
  border: 1px solid var(--edge);
  border-radius: 17px;
  background: var(--sky-low);
  color: var(--ink-soft);
  font-size: 13px;
}

.opener:disabled {
  visibility: hidden;
}

dialog {
  width: 400px;
  margin: auto;
  padding: 22px 16px;
  color: inherit;
  text-align: center;
}

dialog::backdrop {
  background: #000c;
}

p {
  margin: 12px 0 18px;
  font-family: var(--font-text);
  font-weight: 600;
}

.answers {
  display: flex;
  gap: 10px;
}

.action {
  flex: 1;
  padding: 0;
}
</style>
