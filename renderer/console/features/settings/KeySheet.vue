<script setup lang="ts">
import type { ConsoleView } from '@shared/console-view'
import { areOnStage, postsOf } from '@shared/teams'
import { SEAT_PLACES } from '@shared/vocabulary'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import KeyCap from '../../ui/KeyCap.vue'
import { SOLO_KEYS } from '../solo/keys'
import { IN_MENUS, IN_PLAY } from '../word-drop/keys'

type Row = [chords: string[], does: string]

const PLAY: Row[] = [
  [['Space', 'PageDown'], 'The next step'],
  [['Enter'], 'They solve: open the judge'],
  [['Y', 'N', 'Esc'], 'Right, wrong, never mind'],
  [['Y', 'N'], 'Take or leave the Mystery or the Express'],
  [['A', 'B', 'C'], 'Choose a bonus category'],
  [['Ctrl+W'], 'Play the Wild'],
  [['Ctrl+T'], 'Pass the turn'],
  [['Ctrl+H'], 'Show the hint'],
  [['Ctrl+O'], 'Overrule a typed solution'],
  [['Ctrl+R'], 'Enter the result of a physical wheel'],
]

const BLANK: Row = [['Ctrl+B'], 'Blank the board']

const DESK: Row[] = [
  [['Ctrl+Z', 'PageUp'], 'Undo'],
  [['Ctrl+Shift+Z'], 'Redo'],
  [['Ctrl+P'], 'Pause or resume a clock'],
  BLANK,
  [['Ctrl+M'], 'Mute'],
  [['Ctrl+A'], 'Applause. With D a drum roll, G a groan, F a fanfare, J, K or L your own; S stops.'],
  [['?'], 'This sheet'],
  [['Tab'], 'Reach any button. Space or Enter presses it, and Esc lets go.'],
]

const PEEK: Row[] = [[['Ctrl+E'], 'Hold to peek at a hidden answer']]
const ONE_SCREEN: Row[] = [
  [['Esc'], 'Tools and corrections'],
  [['.', 'F5'], 'On a clicker: light a button, and then press it'],
]
const TEAMS: Row[] = [
  [['←', '→'], 'Pick a gold or a purple member. Press again for the next.'],
  [['↑', '↓'], 'Move that member up or down'],
]

const SOLO = Object.entries(SOLO_KEYS).map(([chord, does]): Row => [[chord], does])
const rowsOf = (keys: Record<string, string[]>, where: string): Row[] =>
  Object.entries(keys).map(([does, chords]) => [chords, `${does}, ${where}`])

const GAMES: Record<NonNullable<ConsoleView['game']>['name'], Row[][]> = {
  solo: [SOLO.slice(0, SOLO.length / 2), SOLO.slice(SOLO.length / 2)],
  'word-drop': [
    rowsOf(IN_PLAY, 'in play'),
    [...rowsOf(IN_MENUS, 'in a menu'), [['Ctrl+M'], 'Mute'], [['?'], 'This sheet']],
  ],
}

const store = useConsole()
const buzzerKeys = computed(() => {
  const { buzzers, show } = store.view
  const labels = buzzers.buzzers.map(({ label }) => label)
  return show
    ? postsOf(show.seats).map(({ name, place }) => `${name}: ${labels[place]}`)
    : SEAT_PLACES.map((place) => labels[place])
})
const columns = computed((): Row[][] => {
  const { game, show, buzzers } = store.view
  if (game) return GAMES[game.name].map((rows, column) => (show && column === 0 ? [...rows, BLANK] : rows))
  const moved = buzzers.moved.filter(({ from }) => /^\p{L}$/u.test(from)).map(({ from, to }) => `${to} calls ${from}`)
  const letters: Row = [['A to Z'], ['Call a consonant or buy a vowel', ...moved].join('; ')]
  const more = store.view.oneScreen === 'on' ? ONE_SCREEN : show && areOnStage(show.seats) ? [...PEEK, ...TEAMS] : PEEK
  return [
    [...PLAY, letters],
    [...DESK, ...more],
  ]
})
</script>

<template>
  <dl v-for="(rows, column) in columns" :key="column">
    <template v-for="[chords, does] in rows" :key="does">
      <dt class="inline gap-4"><KeyCap v-for="chord in chords" :key="chord" :chord="chord" /></dt>
      <dd>{{ does }}</dd>
    </template>
  </dl>
  <p v-if="!store.view.game" class="aside buzzers">Buzzers · {{ buzzerKeys.join(' · ') }}</p>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 110px 1fr;
  align-content: start;
  align-items: baseline;
  gap: 12px 8px;
}
.buzzers {
  grid-column: 1 / -1;
}
</style>
