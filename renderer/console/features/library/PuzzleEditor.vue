<script setup lang="ts">
import { CornerDownLeft, Plus } from '@lucide/vue'
import { MAX_HINT_LENGTH, MAX_NOTE_LENGTH } from '@shared/puzzles'
import type { Answers, LibraryPuzzle, PackSummary } from '@shared/workshop-view'
import { nextTick, onMounted, ref, useId, useTemplateRef } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import KeyCap from '../../ui/KeyCap.vue'
import MiniBoard from '../../ui/MiniBoard.vue'
import LetterCounts from './LetterCounts.vue'
import SuitChoice from './SuitChoice.vue'
import { usePuzzleDraft, USUAL_CATEGORY } from './usePuzzleDraft'

/** Without a `puzzle`, it adds new puzzles one after another. */
const props = defineProps<{ pack: PackSummary; puzzle?: LibraryPuzzle; categories: Answers['puzzles']['categories'] }>()
const emit = defineEmits<{ done: [] }>()
const store = useConsole()
const id = useId()
const field = useTemplateRef('field')
const { answer, category, suits, hint, note, tried, rows, isChanged, save, giveUp, importList } = usePuzzleDraft(
  props.pack.id,
  props.puzzle,
)

const hasHintFields = ref(Boolean(hint.value || note.value))

async function openHintFields(): Promise<void> {
  hasHintFields.value = true
  await nextTick()
  document.getElementById(`${id}-hint`)?.focus()
}

const focus = () => field.value?.focus()

async function submit(): Promise<void> {
  focus()
  if (answer.value.trim() === '') store.remarkOn('Type a phrase first.')
  else if (await save()) emit('done')
}

function cancel(): void {
  giveUp()
  emit('done')
}

function breakRow(): void {
  if (!field.value) return
  field.value.setRangeText('\n', field.value.selectionStart, field.value.selectionEnd, 'end')
  answer.value = field.value.value
  focus()
}

function divertList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\r\n]/.test(text.trim())) return
  event.preventDefault()
  void importList(text)
}

onMounted(() => props.pack.size === 0 && focus())
defineExpose({ focus, isChanged, save })
</script>

<template>
  <form
    class="stacked gap-8 editor"
    :aria-labelledby="`${id}-heading`"
    @submit.prevent="submit"
    @keydown.esc="puzzle && cancel()"
  >
    <h3 :id="`${id}-heading`">{{ puzzle ? 'Change this puzzle' : 'Add a puzzle' }}</h3>
    <MiniBoard :class="{ stale: tried?.problem }" :rows="rows" />
    <textarea
      ref="field"
      v-model="answer"
      aria-label="Phrase"
      placeholder="Type a phrase, or paste a list"
      maxlength="1000"
      :aria-invalid="Boolean(tried?.problem)"
      :aria-describedby="`${id}-verdict`"
      @keydown.enter.exact="$event.isComposing || ($event.preventDefault(), submit())"
      @paste="divertList"
    />
    <div class="labelled fields">
      <label :for="`${id}-category`">Category</label>
      <input
        :id="`${id}-category`"
        v-model="category"
        type="text"
        :list="`${id}-categories`"
        :placeholder="USUAL_CATEGORY"
        maxlength="1000"
      />
      <datalist :id="`${id}-categories`">
        <option v-for="{ name } in categories" :key="name" :value="name" />
      </datalist>
      <span aria-hidden="true">Suits</span>
      <SuitChoice v-model="suits" :guessed="tried?.card?.suits ?? []" />
      <template v-if="hasHintFields">
        <label :for="`${id}-hint`">Hint</label>
        <input
          :id="`${id}-hint`"
          v-model="hint"
          type="text"
          placeholder="For the room, if you show it"
          :maxlength="MAX_HINT_LENGTH"
        />
        <label :for="`${id}-note`">Note</label>
        <input :id="`${id}-note`" v-model="note" type="text" placeholder="For you alone" :maxlength="MAX_NOTE_LENGTH" />
      </template>
      <AppButton v-else class="more" tone="quiet" size="small" :icon="Plus" @press="openHintFields"
        >Hint or note</AppButton
      >
    </div>
    <div class="verdict">
      <div :id="`${id}-verdict`" aria-live="polite">
        <p v-if="tried?.problem" class="trouble">{{ tried.problem }}</p>
        <p v-for="caution in tried?.notes" :key="caution" class="caution">{{ caution }}</p>
      </div>
      <LetterCounts v-if="tried?.card" :card="tried.card" :alphabet="pack.alphabet" />
      <p v-else-if="!tried && !puzzle" class="aside hint">
        <KeyCap chord="Enter" /> adds it, and keeps the category for the next. <KeyCap chord="Shift+Enter" /> starts a
        new row.
      </p>
    </div>
    <div class="inline gap-4 buttons">
      <AppButton
        :icon="CornerDownLeft"
        title="Break the row at the cursor (Shift+Enter)"
        aria-keyshortcuts="Shift+Enter"
        @press="breakRow"
        >Break row</AppButton
      >
      <AppButton v-if="puzzle" class="push" tone="quiet" @press="cancel">Cancel</AppButton>
      <AppButton :class="{ push: !puzzle }" :tone="answer.trim() ? 'primary' : undefined" chord="Enter" submit>
        {{ puzzle ? 'Save' : 'Add' }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
.editor {
  flex: 1 0 auto;
}
h3 {
  font-size: 15px;
  line-height: 24px;
}
.stale {
  opacity: 0.35;
}
textarea {
  height: auto;
  min-height: 54px;
  max-height: 94px;
  padding: 6px 10px;
  font-size: 15px;
  resize: none;
  field-sizing: content;
}
textarea[aria-invalid='true'] {
  border-color: var(--bad);
  outline-color: var(--bad);
}
.fields {
  gap: 6px 8px;
  font-size: 13px;
}
.fields > input {
  height: 30px;
  text-overflow: ellipsis;
}
.more {
  grid-column: 2;
  justify-self: start;
}
.verdict {
  min-height: 64px;
  overflow-wrap: anywhere;
}
.verdict p {
  margin-bottom: 4px;
}
.hint {
  line-height: 1.7;
}
.buttons {
  position: sticky;
  bottom: -12px;
  margin: -6px 0 -12px;
  padding: 6px 0 12px;
  background: var(--panel);
}
.buttons > * {
  flex: none;
  padding: 0 10px;
}
</style>
