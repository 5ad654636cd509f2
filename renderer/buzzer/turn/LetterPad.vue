<script setup lang="ts">
import type { PhoneTurn } from '@shared/room'
import { computed, ref } from 'vue'
import { useTranslator } from '../../common/translator'

const props = defineProps<{ letters: PhoneTurn['letters'] }>()
defineEmits<{ pick: [letter: string] }>()
const t = useTranslator()

/** Vowels are left out while only a consonant will do, and the other way round, so that the keys can be large. */
const keys = computed(() => {
  const kinds = new Set(props.letters.filter(({ allowed }) => allowed).map(({ vowel }) => vowel))
  return props.letters.filter(({ vowel }) => kinds.has(vowel))
})

const tapped = ref<string | null>(null)
const chosen = computed(() => props.letters.find(({ letter, allowed }) => allowed && letter === tapped.value)?.letter)
</script>

<!-- A letter takes two taps in different places, since a slip would cost the turn. -->
<template>
  <div class="keys" role="group" :aria-label="t('guest.pick-letter')">
    <button
      v-for="{ letter, allowed } in keys"
      :key="letter"
      :disabled="!allowed"
      :aria-pressed="letter === chosen"
      @click="tapped = letter"
    >
      {{ letter }}
    </button>
  </div>
  <button class="action primary" :class="{ unready: !chosen }" @click="chosen && $emit('pick', chosen)">
    {{ t('guest.confirm-letter', { letter: chosen ?? '' }) }}
  </button>
</template>

<style scoped>
.keys {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: safe center;
  justify-content: center;
  gap: 4px;
  padding: 4px 0;
  overflow-y: auto;
}

.keys button {
  width: clamp(44px, min(100cqw / 6 - 4px, 9cqh), 64px);
  height: clamp(44px, 8.6cqh, 68px);
  border-radius: 9px;
  background: var(--tile-face);
  color: #07070c;
  font-size: clamp(24px, 4cqh, 32px);
}

.keys :disabled {
  background: var(--shade);
  color: var(--ink-spent);
}

.keys [aria-pressed='true'] {
  background: var(--accent);
  box-shadow:
    inset 0 0 0 3px #07070c,
    0 0 0 2px #fff;
}

.action {
  flex: none;
  font-size: 20px;
}

/* It keeps its room, so that no key moves under a finger. */
.unready {
  visibility: hidden;
}
</style>
