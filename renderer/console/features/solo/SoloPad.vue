<script setup lang="ts">
import type { SoloView } from '@shared/solo'
import { play } from './moves'

const TRIED = { hit: 'on the board', miss: 'missed' }

defineProps<{ pad: SoloView['pad'] }>()
</script>

<template>
  <section
    class="app-panel pad"
    aria-label="Letters"
    :style="{ '--columns': Math.ceil(pad.length / (pad.length > 28 ? 3 : 2)) }"
  >
    <!-- Out of the Tab order, since each letter has its own key. It may repeat, since a solution can have a double letter. -->
    <button
      v-for="{ letter, vowel, tried, allowed } in pad"
      :key="letter"
      :class="['letter', tried, { vowel }]"
      tabindex="-1"
      :aria-label="tried ? `${letter}, ${TRIED[tried]}` : letter"
      :aria-disabled="!allowed"
      :data-repeats="allowed || undefined"
      @click="play({ type: 'key', key: letter })"
    >
      {{ letter }}
    </button>
  </section>
</template>

<style scoped>
.pad {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 5px;
  padding: 10px;
}
.letter {
  border-radius: 8px;
  background: #3b4a72;
  font-size: clamp(16px, 1.55vw, 26px);
  font-weight: 700;
}
.vowel {
  border-radius: 30px;
  background: #5a4390;
}
:where(.mouse) .letter:hover {
  background: #54679c;
}
.letter[aria-disabled='true'] {
  background: #1c2230;
  color: #8a94ab;
}
.letter:is(.hit, .miss)[aria-disabled] {
  background: none;
  font-weight: 400;
}
.letter.hit {
  color: var(--good);
}
.letter.miss {
  color: var(--bad);
  text-decoration: line-through;
}
:is(.tablet, .compact) .pad {
  grid-auto-rows: minmax(44px, 1fr);
  grid-template-columns: repeat(auto-fit, minmax(max(44px, 100% / var(--columns) - 5px), 1fr));
}
@media (orientation: portrait) {
  :root.compact .pad {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
}
.compact .pad {
  gap: 3px;
  padding: 0;
  border: 0;
  background: none;
}
:is(.tablet, .compact) .letter {
  font-size: 21px;
}
</style>
