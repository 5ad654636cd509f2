<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useTranslator } from '../../common/translator'

const props = defineProps<{ unavailable: boolean }>()
defineEmits<{ leave: [] }>()
const t = useTranslator()

const opener = useTemplateRef('opener')
const question = useTemplateRef('question')
watch(
  () => props.unavailable,
  (unavailable) => unavailable && question.value?.close(),
)
</script>

<!-- Leaving takes two taps in different places. The button then drops the focus, so that Space buzzes again. -->
<template>
  <button
    ref="opener"
    class="opener"
    :disabled="unavailable"
    :aria-label="t('spoken.leave')"
    @click="question?.showModal()"
  >
    {{ t('phone.leave') }}
  </button>
  <dialog ref="question" class="panel" aria-labelledby="leaving" @close="opener?.blur()">
    <h2 id="leaving" class="headline">{{ t('phone.leave-question') }}</h2>
    <p>{{ t('phone.leave-help') }}</p>
    <div class="answers">
      <button class="action primary" @click="question?.close()">{{ t('phone.leave-no') }}</button>
      <button class="action" @click="$emit('leave')">{{ t('phone.leave-yes') }}</button>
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
  background: var(--shade);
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
