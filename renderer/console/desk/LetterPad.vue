<script setup lang="ts">
import { Bell } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import type { DeskLetter } from '@shared/desk-view'
import { keysFor } from '@shared/keys'
import { useConsole } from '../store'
import DeskButton from '../ui/DeskButton.vue'
import ToolButton from './ToolButton.vue'
import WheelEntry from './WheelEntry.vue'

defineProps<{ show: LiveView }>()
const store = useConsole()

const keyFor = (letter: string): string => keysFor(letter, store.view.buzzers.moved)

function nameOf({ letter, called, count }: DeskLetter): string {
  if (called) return `${letter}, called`
  return count === null ? letter : `${letter}, ${count} in the puzzle`
}
</script>

<template>
  <section class="desk-panel panel" aria-label="Letters">
    <!-- Out of the Tab order, since each letter has its own key. -->
    <div class="pad" :style="{ '--columns': Math.ceil(show.letters.length / 2) }">
      <button
        v-for="each in show.letters"
        :key="each.letter"
        :class="['letter', { vowel: each.vowel, called: each.called }]"
        tabindex="-1"
        :aria-label="nameOf(each)"
        :aria-disabled="!each.allowed"
        @click="store.step({ type: 'call-letter', letter: each.letter })"
      >
        <span class="glyph">{{ each.letter }}</span>
        <span v-if="each.count" class="count">{{ each.count }}</span>
        <span v-if="keyFor(each.letter) !== each.letter" class="moved">{{ keyFor(each.letter) }}</span>
      </button>
    </div>
    <div class="tools">
      <ToolButton :tool="show.tools.solve" />
      <ToolButton :tool="show.tools.pass" />
      <ToolButton :tool="show.tools.wild" />
      <DeskButton size="small" chord="Ctrl+R" @press="store.isWheelOpen = true">Physical wheel</DeskButton>
      <ToolButton :tool="show.tools.finalSpin" :icon="Bell" />
    </div>
    <WheelEntry v-if="store.isWheelOpen" :faces="show.wheel" @close="store.isWheelOpen = false" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  gap: 6px;
  padding: 8px;
}
.pad {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 4px;
}
.letter {
  position: relative;
  container-type: inline-size;
  height: clamp(30px, 4.9vh, 46px);
  border-radius: 6px;
  background: #323c55;
  font-size: 18px;
  font-weight: 700;
}
/* In a narrow key the letter makes room for its count. */
@container (width < 42px) {
  .glyph {
    position: absolute;
    inset: auto 0 0;
    font-size: 15px;
    line-height: 17px;
  }
  .letter .count {
    top: 1px;
    font-size: 10px;
    line-height: 12px;
  }
}
.vowel {
  border-radius: 20px;
  background: #4a3a6e;
}
.letter:hover {
  background: #47557a;
}
.letter[aria-disabled='true'] {
  background: #1c2230;
  color: #8a94ab;
}
.letter.called {
  background: none;
  color: #8a94ab;
  font-weight: 400;
}
.called .glyph {
  text-decoration: line-through;
}
.count,
.moved {
  position: absolute;
  font-size: 11px;
  line-height: 15px;
}
.count {
  top: 2px;
  right: 2px;
  min-width: 15px;
  border-radius: 8px;
  background: var(--info);
  color: #10131a;
}
[aria-disabled='true'] .count {
  background: #14315e;
  color: #b9d8ff;
}
.moved {
  bottom: 0;
  left: 3px;
  color: var(--gold);
}
.tools {
  display: grid;
  grid-auto-flow: column;
  gap: 4px;
}
</style>
