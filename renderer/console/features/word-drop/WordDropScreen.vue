<script setup lang="ts">
import { ArrowLeft, Pause, Timer } from '@lucide/vue'
import type { WordDropView } from '@shared/word-drop'
import { computed } from 'vue'
import { useClock } from '../../../common/useClock'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { formatSeconds } from '../../ui/time'
import ChoiceButtons from './ChoiceButtons.vue'
import ContestPanel from './ContestPanel.vue'
import ControlsGuide from './ControlsGuide.vue'
import { play } from './moves'
import TouchStage from './TouchStage.vue'
import { useControls } from './useControls'

const HEADINGS = { menu: 'Word Drop', campaign: 'Campaign', settings: 'Settings', contest: 'Who plays next?' }

const props = defineProps<{ game: WordDropView }>()
const store = useConsole()
useControls(() => props.game)

const page = computed(() => props.game.scene.page)
const menu = computed(() => ({ choices: props.game.scene.choices, cursor: props.game.scene.cursor }))
const run = computed(() => (page.value.name === 'play' ? page.value : null))
const heading = computed(() => {
  const now = page.value
  if (now.name === 'contest' && props.game.scene.cursor === null)
    return now.award ? 'Prize awarded' : 'Everyone has played'
  return now.name === 'play' ? (now.card?.heading ?? now.tip?.heading ?? now.title) : HEADINGS[now.name]
})

const news = computed(() => {
  const now = page.value
  if (now.name === 'menu') return now.about
  if (now.name === 'campaign') return now.level?.quest
  if (now.name === 'contest') return now.award ?? now.rule
  if (now.name === 'settings') return ''
  return now.card?.text ?? now.tip?.text ?? now.well.clear?.words.map(({ word, points }) => `${word}, ${points}`).join()
})

const breakLeftMs = useClock(() => props.game.show?.countdown ?? null)
</script>

<template>
  <main class="panel-grid word-drop">
    <TouchStage :scene="game.scene" />
    <section class="app-panel stacked gap-10 scrolling side" aria-label="Word Drop">
      <h2 class="one-line" :title="heading">{{ heading }}</h2>
      <p class="visually-hidden" aria-live="polite">{{ news }}</p>
      <AppButton
        v-if="store.view.show?.blank"
        tone="primary"
        chord="Ctrl+B"
        @press="store.send({ type: 'blank', on: false })"
      >
        Unblank the board
      </AppButton>
      <ContestPanel
        v-else-if="page.name === 'contest'"
        v-bind="menu"
        :rows="page.rows"
        :is-awarded="page.award !== null"
        :can-restore="game.show?.canRestore ?? false"
      />
      <AppButton v-else-if="run?.status === 'playing'" :icon="Pause" chord="P" @press="play({ type: 'hold' })">
        Pause
      </AppButton>
      <ChoiceButtons v-else v-bind="menu" />
      <p v-if="page.name === 'settings' && game.show" class="aside">
        Scores on the leaderboard stand, so for a fair contest change these before the first turn.
      </p>
      <p v-if="store.remark" class="trouble" role="alert">{{ store.remark.text }}</p>

      <div class="stacked foot">
        <ControlsGuide v-if="page.name !== 'contest'" :is-play="run !== null" />
        <p v-if="game.show?.countdown" class="inline countdown" :class="{ out: breakLeftMs === 0 }" role="timer">
          <Timer :size="18" />
          {{
            breakLeftMs === 0 ? 'The break is over' : game.show.countdown.running ? 'Break ends in' : 'Break paused at'
          }}
          <b v-if="breakLeftMs > 0" class="push">{{ formatSeconds(Math.ceil(breakLeftMs / 1000)) }}</b>
        </p>
        <AppButton
          :icon="ArrowLeft"
          :tone="page.name === 'contest' && page.award && !menu.cursor ? 'primary' : undefined"
          :chord="game.isFirstPage ? 'Esc' : undefined"
          @press="store.send({ type: 'close-game' })"
        >
          {{ game.show ? 'Back to the show' : 'Back to home' }}
        </AppButton>
      </div>
    </section>
  </main>
</template>

<style scoped>
.word-drop {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 264px;
}
.side {
  position: relative;
  padding: 12px;
}
.side > * {
  flex: none;
}
h2 {
  color: var(--gold);
  font-size: 17px;
}
.side .foot {
  margin-top: auto;
}
.countdown b {
  font-size: 20px;
}
.out {
  color: var(--bad);
  font-weight: 700;
}
@media (orientation: portrait) {
  :is(.narrow, .compact) .word-drop {
    grid-template: 56vw minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
