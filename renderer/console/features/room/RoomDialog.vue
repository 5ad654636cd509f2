<script setup lang="ts">
import type { GuestId, RoomView } from '@shared/room'
import { onUnmounted, ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import DrawTab from './DrawTab.vue'
import GuestsTab from './GuestsTab.vue'
import { openTab, type RoomTab } from './open-tab'
import StageTab from './StageTab.vue'

const TABS: Record<RoomTab, string> = { guests: 'Guests', stage: 'Come up on stage', draw: 'Draw a name' }

defineProps<{ room: RoomView }>()
/** The guest that the host has sent to the stage from the list or the draw. */
const called = ref<GuestId | null>(null)

function open(tab: RoomTab, guestId: GuestId | null = null): void {
  called.value = guestId
  openTab.value = tab
}
const close = () => (openTab.value = null)
onUnmounted(close)
</script>

<template>
  <ModalDialog heading="The room" :width="860" @close="close">
    <nav class="inline tabs" aria-label="The room">
      <AppButton
        v-for="(name, tab) in TABS"
        :key="tab"
        :tone="tab === openTab ? 'primary' : 'quiet'"
        :aria-current="tab === openTab"
        @press="open(tab)"
      >
        {{ name }}
      </AppButton>
    </nav>
    <div class="tab">
      <GuestsTab v-if="openTab === 'guests'" :room="room" @bring-up="open('stage', $event)" />
      <StageTab v-else-if="openTab === 'stage'" :called="called" @done="close" />
      <DrawTab v-else :draw="room.draw" @bring-up="open('stage', $event)" @done="close" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.tabs {
  gap: 2px;
  padding-bottom: 10px;
  border-bottom: 1px solid var(--line);
}
/* One height whatever it holds, so that nothing moves as guests arrive. */
.tab {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: clamp(300px, 100dvh - 210px, 520px);
}
.compact .tabs {
  padding-bottom: 6px;
}
.compact .tabs > * {
  flex: auto;
  padding: 0 4px;
  font-size: 13px;
}
.compact .tab {
  height: max(240px, 100dvh - 165px);
}
</style>
