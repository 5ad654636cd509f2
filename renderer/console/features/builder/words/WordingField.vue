<script setup lang="ts">
import { createTranslator, type MessageKey } from '@shared/messages'
import { isNameKey, valuesFor, wordingProblem } from '@shared/wording'
import { computed, useId } from 'vue'
import { languageFile } from '../../../../common/translator'
import { useDraft } from '../edits/draft'
import TextField from '../fields/TextField.vue'

const props = defineProps<{ message: MessageKey }>()
const { plan, currency, t, change } = useDraft()
const id = useId()

/** The message with its placeholders left in, and a number wherever a plural depends on one. */
function sample(language: string): string {
  const values = Object.fromEntries(valuesFor(props.message).map((name) => [name, name === 'count' ? 3 : `{${name}}`]))
  const messages = languageFile(language)?.messages
  return createTranslator({ language, currency: currency.value, messages })(props.message, values).replace(
    /\b3\b/,
    '{count}',
  )
}

const label = computed(() => {
  const english = sample('en')
  if (isNameKey(props.message)) return english.replace(' {number}', '')
  return props.message.endsWith('.team') ? `With teams: ${english}` : english
})
const usual = computed(() => sample(t.language))
const own = computed(() => plan.value.look.wording?.[props.message])
const problem = computed(() => own.value && wordingProblem(props.message, own.value))

function commit(typed: string): void {
  const others = Object.entries(plan.value.look.wording ?? {}).filter(([key]) => key !== props.message)
  const isOwn = typed.trim() !== '' && typed.trim() !== usual.value
  const wording = Object.fromEntries(isOwn ? [...others, [props.message, typed]] : others)
  change(isNameKey(props.message) ? `Rename ${label.value}` : 'Change a Say line', {
    look: { ...plan.value.look, wording },
  })
}
</script>

<template>
  <div class="one-column wording" :class="{ own, bad: problem }" :data-about="message">
    <label v-if="isNameKey(message) || label !== usual || own" class="aside" :for="id">{{ label }}</label>
    <TextField
      :id="id"
      :lang="t.language"
      :value="own ?? usual"
      :aria-label="label"
      :aria-describedby="problem ? `${id}-problem` : undefined"
      @commit="commit"
    />
    <p v-if="problem" :id="`${id}-problem`" class="trouble" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.wording {
  gap: 2px;
}
.own input {
  border-color: var(--gold);
}
.bad input {
  border-color: var(--bad);
}
</style>
