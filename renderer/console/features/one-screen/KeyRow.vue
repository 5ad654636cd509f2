<script setup lang="ts">
import { Delete } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { useConsole } from '../../core/store'
import { solution } from '../live/typed-solution'

const props = defineProps<{ show: LiveView; isSolving: boolean }>()
const store = useConsole()

function press(letter: string): void {
  if (props.isSolving) solution.value += letter
  else void store.step({ type: 'call-letter', letter })
}
</script>

<template>
  <div class="keys" role="group" aria-label="Letters">
    <button
      v-for="{ letter, allowed, called } in show.letters"
      :key="letter"
      :class="{ called: called && !isSolving }"
      :aria-disabled="!isSolving && !allowed"
      :data-repeats="isSolving || undefined"
      @click="press(letter)"
    >
      {{ letter }}
    </button>
    <button aria-label="Rub out" :aria-disabled="!isSolving" data-repeats @click="solution += '\b'">
      <Delete :size="20" />
    </button>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(32px, 1fr));
  gap: 3px;
  padding: 5px 8px 0;
}
button {
  display: grid;
  place-items: center;
  height: var(--strip);
  border-radius: 7px;
  background: #e9edf7;
  color: #10131a;
  font-size: 1.5em;
  font-weight: 800;
}
button[aria-disabled='true'] {
  background: var(--raised);
  color: var(--soft);
}
button.called {
  background: var(--panel);
  color: #8791a8;
  text-decoration: line-through;
}
button:focus-visible {
  background: var(--gold);
}
</style>
