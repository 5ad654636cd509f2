<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { SEPARATORS, type ImportChoices, type Separator } from '@shared/importing'
import { MAX_CATEGORY_LENGTH, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import type { ImportPreview } from '@shared/workshop-view'
import { ref, watch } from 'vue'
import { alphabetName } from '../../ui/alphabet-name'
import AlphabetDialog from '../../ui/AlphabetDialog.vue'
import AppButton from '../../ui/AppButton.vue'
import { afterTyping, choose } from './commands'

const SEPARATOR_NAMES: Record<Separator, string> = {
  ',': 'Commas',
  ';': 'Semicolons',
  '\t': 'Tabs',
  '|': 'Bars ( | )',
  ':': 'Colons',
  ' - ': 'Dashes ( - )',
}

const props = defineProps<{
  preview: ImportPreview & { kind: 'puzzles' }
  choices: ImportChoices
  alphabets: NamedAlphabet[]
}>()
const isChoosingAlphabet = ref(false)
const category = ref(props.choices.category ?? '')

// Follows the choices, since a new file resets them and a typed puzzle's category arrives after its list.
watch(
  () => props.choices.category,
  (chosen = '') => document.activeElement?.id === 'import-category' || (category.value = chosen),
)

/** A new separator makes different columns, so they are guessed again. */
function split({ target }: Event): void {
  const separator = SEPARATORS[(target as HTMLSelectElement).selectedIndex - 1] ?? null
  void choose({ separator, answerColumn: undefined, categoryColumn: undefined, hasHeader: undefined })
}

const nameCategory = () => afterTyping('category', () => choose({ category: category.value.trim() || undefined }))

async function useAlphabet(alphabet: Alphabet): Promise<void> {
  if (!(await choose({ alphabet }))) isChoosingAlphabet.value = false
}
</script>

<template>
  <div class="labelled options">
    <template v-if="preview.table && preview.table.separator !== undefined">
      <label for="import-separator">Separator</label>
      <select id="import-separator" :value="preview.table.separator ?? ''" @change="split">
        <option value="">None: one phrase a line</option>
        <option v-for="each in SEPARATORS" :key="each" :value="each">{{ SEPARATOR_NAMES[each] }}</option>
      </select>
    </template>
    <label for="import-category">Default category</label>
    <input
      id="import-category"
      v-model="category"
      type="text"
      placeholder="Phrase"
      title="For the rows that name none"
      :maxlength="MAX_CATEGORY_LENGTH"
      @input="nameCategory"
    />
    <span id="import-alphabet">Alphabet</span>
    <AppButton
      id="import-alphabet-name"
      :icon="Languages"
      aria-labelledby="import-alphabet import-alphabet-name"
      @press="isChoosingAlphabet = true"
    >
      {{ alphabetName(preview.alphabet, alphabets) ?? 'Its own letters' }}…
    </AppButton>
    <label v-if="preview.table" class="inline whole">
      <input
        type="checkbox"
        :checked="preview.table.hasHeader"
        @change="choose({ hasHeader: ($event.target as HTMLInputElement).checked })"
      />
      The first row is a header
    </label>
    <AlphabetDialog
      v-if="isChoosingAlphabet"
      :alphabet="preview.alphabet"
      :known="alphabets"
      @choose="useAlphabet"
      @close="isChoosingAlphabet = false"
    />
  </div>
</template>

<style scoped>
.options {
  gap: 6px 10px;
}
.options > :is(select, input, .app-button) {
  height: 30px;
}
.options > .app-button {
  justify-content: start;
}
.whole {
  grid-column: 1 / -1;
  min-height: 24px;
}
.whole input {
  margin: 0;
}
</style>
