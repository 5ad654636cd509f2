<script setup lang="ts">
import type { HostKey } from '@shared/keys'
import { postsOf } from '@shared/teams'
import { computed } from 'vue'
import { useConsole } from '../store'
import KeyCap from '../ui/KeyCap.vue'

const PLAY: [HostKey[], string][] = [
  [['Space'], 'The next step'],
  [['Enter'], 'They solve: open the judge'],
  [['Y', 'N', 'Esc'], 'Right, wrong, never mind'],
  [['Y', 'N'], 'Take or leave the Mystery or the Express'],
  [['A', 'B', 'C'], 'Choose a bonus category'],
  [['Ctrl+W'], 'Play the Wild'],
  [['Ctrl+T'], 'Pass the turn'],
  [['Ctrl+R'], 'Enter the result of a physical wheel'],
]

const DESK: [HostKey[], string][] = [
  [['Ctrl+Z'], 'Undo'],
  [['Ctrl+Shift+Z'], 'Redo'],
  [['Ctrl+P'], 'Pause or resume a clock'],
  [['Ctrl+B'], 'Blank the board'],
  [['Ctrl+M'], 'Mute'],
  [['Ctrl+E'], 'Hold to peek at a hidden answer'],
  [['?'], 'This sheet'],
]

const store = useConsole()
const buzzerKeys = computed(() => {
  const { buzzers, show } = store.view
  const labels = buzzers.buzzers.map(({ label }) => label)
  return show ? postsOf(show.seats).map(({ name, place }) => `${name}: ${labels[place]}`) : labels
})
const extras = computed(() => {
  const movedLetters = store.view.buzzers.moved.filter(({ from }) => /^\p{L}$/u.test(from))
  return [
    {
      keys: 'A to Z',
      does: ['Call a consonant or buy a vowel', ...movedLetters.map(({ from, to }) => `${to} calls ${from}`)].join(
        '; ',
      ),
    },
    { keys: 'Tab', does: 'Reach any button. Space or Enter presses it, and Esc lets go.' },
  ]
})
</script>

<template>
  <dl v-for="(rows, column) in [PLAY, DESK]" :key="column">
    <template v-for="[chords, does] in rows" :key="does">
      <dt class="inline"><KeyCap v-for="chord in chords" :key="chord" :chord="chord" /></dt>
      <dd>{{ does }}</dd>
    </template>
    <dt class="inline"><KeyCap :chord="extras[column]?.keys ?? ''" /></dt>
    <dd>{{ extras[column]?.does }}</dd>
  </dl>
  <template v-if="store.view.show?.seats.some(({ team }) => team)">
    <dl>
      <dt class="inline"><KeyCap chord="←" /><KeyCap chord="→" /></dt>
      <dd>Pick a gold or a purple member. Press again for the next.</dd>
    </dl>
    <dl>
      <dt class="inline"><KeyCap chord="↑" /><KeyCap chord="↓" /></dt>
      <dd>Move that member up or down</dd>
    </dl>
  </template>
  <p class="aside buzzers">Buzzers · {{ buzzerKeys.join(' · ') }}</p>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 110px 1fr;
  align-content: start;
  align-items: baseline;
  gap: 12px 8px;
}
dt.inline {
  gap: 4px;
}
.buzzers {
  grid-column: 1 / -1;
}
</style>
