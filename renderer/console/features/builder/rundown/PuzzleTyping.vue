<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { hintAndNoteOf, type PuzzleCard, type PuzzleUse, type TypedPuzzle } from '@shared/puzzles'
import { remembered } from '../../../core/remembered'
import { useConsole } from '../../../core/store'
import { useAnswer } from '../../../core/useAnswer'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import PuzzlePreview from './PuzzlePreview.vue'

const props = defineProps<{ use: PuzzleUse; start?: TypedPuzzle }>()
const emit = defineEmits<{ pin: [card: PuzzleCard] }>()
const store = useConsole()
const { plan } = useDraft()

const category = remembered('category to pin', props.start?.category ?? 'Phrase')
const answer = remembered('answer to pin', props.start?.answer ?? '')

const isSameAnswer = () => answer.value === props.start?.answer
const question = () => ({
  type: 'try-puzzle' as const,
  language: plan.value.look.language,
  puzzle: {
    category: category.value,
    answer: answer.value,
    ...hintAndNoteOf(isSameAnswer() ? (props.start ?? {}) : {}),
  },
  packIds: plan.value.packs,
})
const tried = useAnswer<'try-puzzle'>(() => (answer.value.trim() ? question() : null))

/** Asks again, since the preview may be one keystroke behind. */
async function pin(): Promise<void> {
  const result = await window.desk.ask<'try-puzzle'>(question())
  if (result?.card) emit('pin', result.card)
  else if (result && result.problem !== tried.value?.problem) store.remarkOn(result.problem)
}
</script>

<template>
  <form class="stacked" @submit.prevent="pin">
    <label>
      Answer
      <textarea v-model="answer" maxlength="1000" autofocus @keydown.enter.exact.prevent="pin" />
    </label>
    <label>
      Category
      <input v-model="category" type="text" maxlength="1000" />
    </label>
    <div class="stacked result">
      <PuzzlePreview :card="tried?.card" :use="use" />
      <p v-if="tried?.problem" class="trouble" role="status">{{ tried.problem }}</p>
      <p v-for="note in tried?.notes" :key="note" class="aside">{{ note }}</p>
    </div>
    <div class="inline">
      <p class="aside">Shift+Enter forces a row break.</p>
      <AppButton class="push" tone="primary" :icon="Pin" chord="Enter" submit>Pin this puzzle</AppButton>
    </div>
  </form>
</template>

<style scoped>
label {
  display: grid;
  gap: 4px;
  font-weight: 600;
}
textarea,
input {
  font-weight: 400;
}
textarea {
  height: 92px;
  padding: 7px 10px;
  resize: none;
}
.result {
  gap: 4px;
  min-height: 244px;
  overflow-wrap: anywhere;
}
</style>
