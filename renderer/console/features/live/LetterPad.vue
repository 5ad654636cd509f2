<script setup lang="ts">
import type { LiveView } from '@shared/console-view'
import type { DeskLetter } from '@shared/desk-view'
import { keysFor } from '@shared/keys'
import { isCompact } from '../../core/device'
import { useConsole } from '../../core/store'
import RoundTools from './RoundTools.vue'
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
  <section class="app-panel panel" aria-label="Letters">
    <!-- Out of the Tab order, since each letter has its own key. -->
    <div class="pad" :style="{ '--columns': Math.ceil(show.letters.length / 2) }" :tabindex="isCompact ? 0 : undefined">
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
    <div v-if="!isCompact" class="tools"><RoundTools :tools="show.tools" /></div>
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
:where(.mouse) .letter:hover {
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
.tablet .pad {
  grid-template-columns: repeat(auto-fit, minmax(max(44px, 100% / var(--columns) - 4px), 1fr));
}
.tablet .letter {
  height: clamp(44px, 5.6vh, 60px);
  font-size: 21px;
}
.touch .moved {
  display: none;
}
.compact .panel {
  padding: 0;
  border: 0;
  background: none;
}
/* Four rows of seven. A longer alphabet scrolls, with part of its next row showing. */
.compact .pad {
  --key: clamp(44px, 6.6dvh, 58px);
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 3px;
  max-height: calc(4.3 * var(--key) + 12px);
  overflow-y: auto;
}
.compact .letter {
  height: var(--key);
  font-size: 21px;
}
@media (orientation: landscape) and (width >= 640px) {
  .compact .pad {
    --key: auto;
    grid-auto-rows: minmax(44px, 1fr);
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 100% / 9 - 3px), 1fr));
    max-height: none;
  }
}
</style>
