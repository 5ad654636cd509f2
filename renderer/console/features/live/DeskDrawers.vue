<script setup lang="ts">
import { ListOrdered, Monitor, ScrollText, Smartphone, Users, Wrench } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { areOnStage } from '@shared/teams'
import { ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ElapsedTime from '../../ui/ElapsedTime.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { openTab } from '../room/open-tab'
import RoomPanel from '../room/RoomPanel.vue'
import SeatRow from '../seats/SeatRow.vue'
import TeamRow from '../seats/TeamRow.vue'
import BoardPanel from './BoardPanel.vue'
import PeekButton from './PeekButton.vue'
import PuzzleTools from './PuzzleTools.vue'
import RoundTools from './RoundTools.vue'
import RundownPanel from './RundownPanel.vue'
import SoundboardPanel from './SoundboardPanel.vue'
import StepLog from './StepLog.vue'

const ICONS = { Players: Users, Rundown: ListOrdered, Board: Monitor, Room: Smartphone, Log: ScrollText, Tools: Wrench }

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
const open = ref<keyof typeof ICONS | null>(null)

// A drawer is opened for one action, so it closes afterwards to show the prompt.
watch([() => props.show.step, () => store.isWheelOpen], () => {
  if (open.value === 'Rundown' || open.value === 'Tools') open.value = null
})
watch([openTab, () => store.view.board.scene.kind], () => {
  if (open.value === 'Room') open.value = null
})
</script>

<!-- On a phone, the parts of the desk that the next step does not need. -->
<template>
  <div class="drawers">
    <AppButton
      v-for="(icon, name) in ICONS"
      v-show="name !== 'Room' || store.view.room"
      :key="name"
      tone="quiet"
      :icon="icon"
      aria-haspopup="dialog"
      @press="open = name"
    >
      {{ name }}
    </AppButton>
    <PeekButton aria-label="Hold to peek">Peek</PeekButton>
    <ModalDialog v-if="open" class="drawer" :heading="open" :width="open === 'Board' ? 580 : 780" @close="open = null">
      <template v-if="open === 'Players'">
        <TeamRow v-if="areOnStage(show.seats)" :seats="show.seats" />
        <SeatRow v-else :show="show" />
      </template>
      <template v-else-if="open === 'Rundown'">
        <p class="inline aside">{{ show.presetName }} <ElapsedTime class="push" :elapsed-ms="show.elapsedMs" /></p>
        <RundownPanel :show="show" />
      </template>
      <BoardPanel v-else-if="open === 'Board'" :show="show" />
      <RoomPanel v-else-if="open === 'Room' && store.view.room" :room="store.view.room" />
      <StepLog v-else-if="open === 'Log'" :log="show.log" />
      <div v-else class="tools">
        <RoundTools :tools="show.tools" />
        <PuzzleTools :show="show" />
        <SoundboardPanel class="sounds" />
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.sounds {
  grid-column: 1 / -1;
  width: 100%;
}
.drawers {
  display: flex;
  gap: 2px;
}
.drawers > .app-button {
  flex: 1 1 0;
  flex-direction: column;
  gap: 1px;
  height: 44px;
  padding: 0;
  font-size: 11px;
}
.drawers > .app-button :deep(svg) {
  width: 19px;
  height: 19px;
}
.drawers > .app-button :deep(kbd),
.drawer :deep(.panel > .eyebrow) {
  display: none;
}
.drawer :deep(.app-panel.panel) {
  padding: 0;
  border: 0;
}
.tools {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 8px;
}
.tools > :deep(.app-button) {
  height: 52px;
  font-size: 14px;
}
</style>
