<script setup lang="ts">
import { ref, watch } from 'vue'
import LiveDesk from './desk/LiveDesk.vue'
import HomeScreen from './home/HomeScreen.vue'
import SetupScreen from './home/SetupScreen.vue'
import { useGamepads } from './input/gamepads'
import { useDeskHabits } from './input/habits'
import SettingsDialog from './settings/SettingsDialog.vue'
import QuitDialog from './shell/QuitDialog.vue'
import TopBar from './shell/TopBar.vue'
import WarningStrip from './shell/WarningStrip.vue'
import { startSound } from './sound'
import { useConsole } from './store'

const store = useConsole()
const settingUp = ref(false)
watch(
  () => store.view.show !== null,
  () => (settingUp.value = false),
)

useDeskHabits()
useGamepads()
startSound()
</script>

<template>
  <div class="console">
    <TopBar />
    <WarningStrip />
    <LiveDesk v-if="store.view.show" :show="store.view.show" />
    <SetupScreen v-else-if="settingUp" @back="settingUp = false" />
    <HomeScreen v-else @new-show="settingUp = true" />
    <SettingsDialog v-if="store.panel" :panel="store.panel" />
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
