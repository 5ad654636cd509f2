<script setup lang="ts">
import type { DeskPuzzle } from '@shared/desk-view'
import { useConsole } from '../../core/store'
import ModalDialog from '../../ui/ModalDialog.vue'
import { tileName, wordsOf } from './tiles'

defineProps<{ tiles: DeskPuzzle['tiles'] }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
</script>

<!-- On a touch screen the answer's own tiles are too small to aim at, and a stray thumb would show one to the room. -->
<template>
  <ModalDialog heading="Turn a tile" :width="700" @close="emit('close')">
    <div class="words">
      <div v-for="(word, at) in wordsOf(tiles)" :key="at" class="word">
        <button
          v-for="{ index, character, shown } in word"
          :key="index"
          :disabled="shown"
          :aria-label="tileName(index)"
          @click="store.step({ type: 'turn-tile', index })"
        >
          {{ character }}
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.words,
.word {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
.words {
  gap: 14px 30px;
}
button {
  border-radius: 6px;
  background: #14315e;
  box-shadow: inset 0 0 0 1.5px #4f8de6;
  color: #b9d8ff;
  font-size: 22px;
  font-weight: 700;
}
button:disabled {
  background: #f3f5fa;
  box-shadow: none;
  color: #10131a;
}
</style>
