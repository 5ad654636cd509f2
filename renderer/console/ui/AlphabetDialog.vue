<script setup lang="ts">
import { alphabetSchema, type Alphabet, type NamedAlphabet } from '@shared/puzzles'
import { computed, ref } from 'vue'
import { alphabetName } from './alphabet-name'
import AppButton from './AppButton.vue'
import ModalDialog from './ModalDialog.vue'

const FIELDS = [
  { key: 'letters', label: 'Letters', help: 'Each gets a key on the letter pad. An É that is not here turns with E.' },
  { key: 'vowels', label: 'Vowels', help: 'These are bought, and the rest are spun for.' },
  { key: 'given', label: 'Free letters', help: 'The bonus round turns these first.' },
] as const

const props = defineProps<{ alphabet: Alphabet; known: NamedAlphabet[] }>()
const emit = defineEmits<{ choose: [alphabet: Alphabet] }>()

const copyOf = ({ letters, vowels, given }: Alphabet): Alphabet => ({ letters, vowels, given })
const typed = ref(copyOf(props.alphabet))
const checked = computed(() => alphabetSchema.safeParse(typed.value))
const name = computed(() => checked.value.data && alphabetName(checked.value.data, props.known))
</script>

<template>
  <ModalDialog heading="Alphabet" :width="680">
    <form class="stacked" @submit.prevent="checked.data && emit('choose', checked.data)">
      <p class="aside">Choose a language, or type letters of your own.</p>
      <div class="inline wraps gap-6" role="group" aria-label="Languages">
        <AppButton
          v-for="each in known"
          :key="each.name"
          size="small"
          :aria-pressed="each.name === name"
          @press="typed = copyOf(each)"
        >
          {{ each.name }}
        </AppButton>
      </div>
      <div v-for="{ key, label, help } in FIELDS" :key="key" class="labelled field">
        <label :for="`alphabet-${key}`">{{ label }}</label>
        <input
          :id="`alphabet-${key}`"
          v-model="typed[key]"
          type="text"
          :autofocus="key === 'letters'"
          :aria-describedby="`about-${key}`"
        />
        <p :id="`about-${key}`" class="aside">{{ help }}</p>
      </div>
      <div class="inline">
        <p class="trouble" role="status">{{ checked.error?.issues[0]?.message }}</p>
        <AppButton class="push no-shrink" tone="primary" chord="Enter" :aria-disabled="checked.error && true" submit>
          Use this alphabet
        </AppButton>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.field {
  --label-width: 90px;
  gap: 3px 8px;
}
label {
  font-weight: 600;
}
input {
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.field p {
  grid-column: 2;
}
</style>
