<script setup lang="ts">
import { watch } from 'vue'
import { ignoreDoubleTaps } from '../common/double-taps'
import BuilderScreen from './builder/BuilderScreen.vue'
import LiveDesk from './desk/LiveDesk.vue'
import HomeScreen from './home/HomeScreen.vue'
import SetupScreen from './home/SetupScreen.vue'
import ImportLayer from './importing/ImportLayer.vue'
import { useGamepads } from './input/gamepads'
import { manageFocus } from './input/focus'
import { useHandsets } from './input/handsets'
import LibraryScreen from './library/LibraryScreen.vue'
import SettingsDialog from './settings/SettingsDialog.vue'
import QuitDialog from './shell/QuitDialog.vue'
import TopBar from './shell/TopBar.vue'
import WarningStrip from './shell/WarningStrip.vue'
import SoloScreen from './solo/SoloScreen.vue'
import { startSound } from './sound'
import { useConsole } from './store'
import { uncopied } from './web/clipboard'
import CopyByHand from './web/CopyByHand.vue'
import WordDropScreen from './word-drop/WordDropScreen.vue'
import OutcomeToast from './workshop/OutcomeToast.vue'
import UnsealDialog from './workshop/UnsealDialog.vue'
import { useEditKeys } from './workshop/useEditKeys'

const store = useConsole()
watch(
  () => store.view.show !== null,
  () => (store.screen = { name: 'home' }),
)

function unseal(type: 'undo-edit' | 'redo-edit'): void {
  store.unsealing = null
  void store.send({ type })
}

ignoreDoubleTaps()
manageFocus()
useEditKeys()
useGamepads()
useHandsets()
startSound()
</script>

<template>
  <div class="console">
    <TopBar />
    <WarningStrip />
    <SoloScreen v-if="store.view.game?.name === 'solo'" :game="store.view.game" />
    <WordDropScreen v-else-if="store.view.game" :game="store.view.game" />
    <LiveDesk v-else-if="store.view.show" :show="store.view.show" />
    <template v-else-if="store.view.workshop">
      <SetupScreen v-if="store.screen.name === 'setup'" :workshop="store.view.workshop" />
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
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
