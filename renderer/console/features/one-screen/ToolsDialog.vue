<script setup lang="ts">
import { AppWindow, House, MonitorOff, Redo2, Settings, Smartphone } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { areOnStage } from '@shared/teams'
import { watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import PuzzleTools from '../live/PuzzleTools.vue'
import RoundTools from '../live/RoundTools.vue'
import RundownPanel from '../live/RundownPanel.vue'
import SoundboardPanel from '../live/SoundboardPanel.vue'
import SeatRow from '../seats/SeatRow.vue'
import TeamRow from '../seats/TeamRow.vue'

const props = defineProps<{ show: LiveView }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()

store.pauseForHost()
// It is opened for one thing, and the room should then see the board again.
watch([() => props.show.step, () => props.show.blank, () => store.isWheelOpen, () => store.panel], () => emit('close'))
</script>

<template>
  <ModalDialog class="drawer" heading="Tools and corrections" :width="980" @close="emit('close')">
    <div class="parts">
      <div class="stacked">
        <TeamRow v-if="areOnStage(show.seats)" class="seats" :seats="show.seats" />
        <SeatRow v-else class="seats" :show="show" />
        <div class="inline wraps gap-6">
          <RoundTools :tools="show.tools" />
          <PuzzleTools :show="show" has-tile-button />
        </div>
        <div class="inline wraps gap-6">
          <AppButton
            size="small"
            :icon="Redo2"
            :why-not="show.redo ? null : 'There is nothing to redo.'"
            @press="store.undoOrRedo('redo')"
            >Redo</AppButton
          >
          <AppButton size="small" chord="Ctrl+B" :icon="MonitorOff" @press="store.toggleBlank()">Blank</AppButton>
          <AppButton size="small" :icon="Smartphone" @press="store.panel = 'screens'"
            >Take the desk on my phone</AppButton
          >
          <AppButton size="small" :icon="Settings" @press="store.panel = 'look'">Settings</AppButton>
          <AppButton size="small" :icon="AppWindow" @press="store.send({ type: 'one-screen', on: false })"
            >Leave one screen</AppButton
          >
          <AppButton size="small" :icon="House" @press="store.send({ type: 'leave-show' })">Home</AppButton>
        </div>
        <SoundboardPanel />
      </div>
      <RundownPanel class="rundown" :show="show" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 230px;
  gap: 14px;
  font-size: 14px;
}
.rundown {
  height: min(380px, 70vh);
}
@media (width < 760px) {
  .parts {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
