<script setup lang="ts">
import type { ConsoleView } from '@shared/console-view'
import { computed, watch, type Component } from 'vue'
import { ignoreDoubleTaps } from '../common/double-taps'
import { provideTranslator } from '../common/translator'
import { uncopied } from './core/clipboard'
import { firstPaint } from './core/first-paint'
import { manageFocus } from './core/focus'
import { useGamepads } from './core/gamepads/gamepads'
import { useHandsets } from './core/gamepads/handsets'
import { startSound } from './core/sound'
import { useConsole } from './core/store'
import { useEditKeys } from './core/useEditKeys'
import BuilderScreen from './features/builder/BuilderScreen.vue'
import HomeScreen from './features/home/HomeScreen.vue'
import ImportLayer from './features/import/ImportLayer.vue'
import LibraryScreen from './features/library/LibraryScreen.vue'
import LiveDesk from './features/live/LiveDesk.vue'
import OneScreen from './features/one-screen/OneScreen.vue'
import RoomLayer from './features/room/RoomLayer.vue'
import SettingsDialog from './features/settings/SettingsDialog.vue'
import LessonScreen from './features/setup/LessonScreen.vue'
import SetupScreen from './features/setup/SetupScreen.vue'
import CopyByHand from './features/shell/CopyByHand.vue'
import OutcomeToast from './features/shell/OutcomeToast.vue'
import QuitDialog from './features/shell/QuitDialog.vue'
import TopBar from './features/shell/TopBar.vue'
import WarningStrip from './features/shell/WarningStrip.vue'
import SoloScreen from './features/solo/SoloScreen.vue'
import WordDropScreen from './features/word-drop/WordDropScreen.vue'
import UnsealDialog from './ui/UnsealDialog.vue'

const GAME_SCREENS: Record<NonNullable<ConsoleView['game']>['name'], Component> = {
  solo: SoloScreen,
  'word-drop': WordDropScreen,
}

const store = useConsole()
provideTranslator(() => store.view.board.look)
watch(
  () => store.view.show !== null,
  () => {
    store.screen = { name: 'home' }
    store.isWheelOpen = false
  },
)

const isOneScreen = computed(() => store.view.oneScreen === 'on')

function unseal(type: 'undo-edit' | 'redo-edit'): void {
  store.unsealing = null
  void store.send({ type })
}

ignoreDoubleTaps()
manageFocus()
useEditKeys()
useGamepads()
// These have the system list its devices and start a process.
void firstPaint.then(useHandsets)
void firstPaint.then(startSound)
</script>

<template>
  <div class="console">
    <TopBar v-if="!isOneScreen" />
    <WarningStrip class="warnings" />
    <RoomLayer />
    <component :is="GAME_SCREENS[store.view.game.name]" v-if="store.view.game" :game="store.view.game" />
    <OneScreen v-else-if="store.view.show && isOneScreen" :show="store.view.show" />
    <LiveDesk v-else-if="store.view.show" :show="store.view.show" />
    <template v-else-if="store.view.workshop">
      <SetupScreen v-if="store.screen.name === 'setup'" :workshop="store.view.workshop" />
      <LessonScreen v-else-if="store.screen.name === 'lesson'" :workshop="store.view.workshop" />
      <LibraryScreen v-else-if="store.screen.name === 'library'" :workshop="store.view.workshop" />
      <BuilderScreen v-else-if="store.screen.name === 'builder'" :workshop="store.view.workshop" />
      <HomeScreen v-else />
      <ImportLayer :workshop="store.view.workshop" />
      <OutcomeToast :outcome="store.view.workshop.outcome" />
      <UnsealDialog v-if="store.unsealing" @unseal="unseal(store.unsealing)" @close="store.unsealing = null" />
    </template>
    <SettingsDialog v-if="store.panel" :panel="store.panel" />
    <CopyByHand v-if="uncopied !== null" :text="uncopied" />
    <QuitDialog v-if="store.view.askingToQuit" />
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
/* On one screen they lie over the board. */
.warnings {
  z-index: 1;
}
</style>
