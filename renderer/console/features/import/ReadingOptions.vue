<script setup lang="ts">
import { Languages } from '@lucide/vue'
import type { ImportChoices, Mapping, SEPARATORS } from '@shared/importing'
import { MAX_CATEGORY_LENGTH, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { ref, watch } from 'vue'
import { alphabetName } from '../../ui/alphabet-name'
import AlphabetDialog from '../../ui/AlphabetDialog.vue'
import AppButton from '../../ui/AppButton.vue'
import { afterTyping, choose } from './commands'
import EncodingChoice from './EncodingChoice.vue'
import { changeMapping, sheetOf, useShownTable, type PuzzlesPreview } from './mapping'
import MarkChoice from './MarkChoice.vue'
import MoreOptions from './MoreOptions.vue'
import SheetChoice from './SheetChoice.vue'

const SEPARATOR_NAMES: Record<(typeof SEPARATORS)[number], string> = {
  ',': 'Commas',
  ';': 'Semicolons',
  '\t': 'Tabs',
  '|': 'Bars ( | )',
  ':': 'Colons',
  ' - ': 'Dashes ( - )',
}

const props = defineProps<{
  preview: PuzzlesPreview
  isFile: boolean
  choices: ImportChoices
  alphabets: NamedAlphabet[]
}>()
const table = useShownTable(() => props.preview)
const isChoosingAlphabet = ref(false)
const category = ref(props.choices.category ?? '')

// Follows the choices, since a new file resets them and a typed puzzle's category arrives after its list.
watch(
  () => props.choices.category,
  (chosen = '') => document.activeElement?.id === 'import-category' || (category.value = chosen),
)

const change = (changes: Partial<Mapping>) => table.value && changeMapping(changes, sheetOf(props.preview, table.value))

const nameCategory = () => afterTyping('category', () => choose({ category: category.value.trim() || undefined }))

async function useAlphabet(alphabet: Alphabet): Promise<void> {
  if (!(await choose({ alphabet }))) isChoosingAlphabet.value = false
}
</script>

<template>
  <div class="labelled options">
    <SheetChoice v-if="table && preview.tables.length > 1" :tables="preview.tables" :shown="table" />
    <MarkChoice
      v-if="table?.separator !== undefined"
      label="Separator"
      :mark="table.separator"
      none="None: one phrase a line"
      :named="SEPARATOR_NAMES"
      :choose="(separator) => change({ separator })"
    />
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
    <label v-if="table" class="inline whole">
      <input
        type="checkbox"
        :checked="table.hasHeader"
        @change="change({ hasHeader: ($event.target as HTMLInputElement).checked })"
      />
      The first row is a header
    </label>
    <MoreOptions v-if="table" class="whole" :table="table" :change="change">
      <EncodingChoice v-if="isFile && preview.encoding" :chosen="choices.encoding" :guessed="preview.encoding" />
    </MoreOptions>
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
  --label-width: 112px;
  gap: 6px 10px;
}
.options > :is(select, input, .app-button) {
  height: 30px;
}
.options > .app-button {
  justify-content: start;
}
.options :deep(.whole) {
  grid-column: 1 / -1;
  min-height: 24px;
}
.options :deep([type='checkbox']) {
  margin: 0;
}
</style>
