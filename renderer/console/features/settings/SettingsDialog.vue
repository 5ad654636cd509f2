<script setup lang="ts">
import { isCompact } from '../../core/device'
import { useConsole, type Panel } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BoardMonitor from '../../ui/BoardMonitor.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import ScreensPanel from '../network/ScreensPanel.vue'
import BuzzerList from './BuzzerList.vue'
import CrewCues from './CrewCues.vue'
import DisplayPicker from './DisplayPicker.vue'
import KeySheet from './KeySheet.vue'
import LookEditor from './LookEditor.vue'
import PlayOptions from './PlayOptions.vue'
import RoomSettings from './RoomSettings.vue'
import SoundFiles from './SoundFiles.vue'
import SoundMixer from './SoundMixer.vue'
import TestCardButton from './TestCardButton.vue'

const PANELS: Record<Panel, string> = {
  check: 'Pre-show check',
  projector: 'Projector',
  buzzers: 'Buzzers',
  screens: 'Second screens',
  room: 'Whole room',
  sound: 'Sound',
  look: 'Look',
  options: 'Options',
  keys: 'Keys',
}

defineProps<{ panel: Panel }>()
const store = useConsole()
</script>

<template>
  <ModalDialog :heading="PANELS[panel]" :width="980" @close="store.panel = null">
    <nav class="inline tabs" aria-label="Settings">
      <AppButton
        v-for="(name, each) in PANELS"
        :key="each"
        :class="{ 'for-keys': each === 'keys' && isCompact }"
        :tone="each === panel ? 'primary' : 'quiet'"
        :aria-current="each === panel"
        @press="store.panel = each"
      >
        {{ name }}
      </AppButton>
    </nav>
    <div :key="panel" class="columns">
      <template v-if="panel === 'check'">
        <div class="stacked">
          <h3>1. Can they see it?</h3>
          <DisplayPicker />
          <TestCardButton />
        </div>
        <div class="stacked">
          <h3>2. Can they hear it?</h3>
          <SoundMixer />
        </div>
        <div class="stacked">
          <h3>3. Can they buzz?</h3>
          <BuzzerList />
        </div>
      </template>
      <template v-else-if="panel === 'projector'">
        <div class="stacked"><DisplayPicker /><TestCardButton /></div>
        <div><BoardMonitor /></div>
      </template>
      <template v-else-if="panel === 'buzzers'">
        <BuzzerList />
        <div><BoardMonitor /></div>
      </template>
      <template v-else-if="panel === 'sound'"><SoundMixer /><SoundFiles /></template>
      <ScreensPanel v-else-if="panel === 'screens'" />
      <RoomSettings v-else-if="panel === 'room'" />
      <LookEditor v-else-if="panel === 'look'" />
      <template v-else-if="panel === 'options'"><PlayOptions /><CrewCues /></template>
      <KeySheet v-else />
    </div>
  </ModalDialog>
</template>

<style scoped>
.tabs {
  gap: 2px;
  padding-bottom: 10px;
  border-bottom: 1px solid var(--line);
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  align-content: start;
  gap: 20px 28px;
  min-height: 432px;
}
.columns:has(dl) {
  grid-template-columns: 1fr 1fr;
}
h3 {
  font-size: 16px;
}
:is(.narrow, .compact) .tabs {
  flex-wrap: wrap;
}
.compact .tabs > * {
  flex: auto;
  padding: 0 7px;
  font-size: 13px;
}
.compact .columns,
.compact .columns:has(dl) {
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  min-height: calc(100dvh - 160px);
}
</style>
