<script setup lang="ts">
import { LANGUAGES } from '../../common/translator'

defineProps<{ language: string }>()
defineEmits<{ choose: [language: string] }>()

/** Each goes by its own name, so that its speakers find it. */
const choices = LANGUAGES.map((code) => {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code
  return { code, name: name.charAt(0).toLocaleUpperCase(code) + name.slice(1) }
}).sort((a, b) => a.name.localeCompare(b.name))
</script>

<template>
  <select
    aria-label="Language"
    title="What the room sees and hears. Your own controls stay in English."
    :value="language"
    @change="$emit('choose', ($event.target as HTMLSelectElement).value)"
  >
    <option v-for="{ code, name } in choices" :key="code" :value="code" :lang="code">{{ name }}</option>
  </select>
</template>
