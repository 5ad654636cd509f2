<script setup lang="ts">
import type { LiveView } from '@shared/console-view'
import { areOnStage } from '@shared/teams'
import { computed } from 'vue'
import { isCompact } from '../../core/device'
import { isPainted } from '../../core/first-paint'
import { useConsole } from '../../core/store'
import RoomPanel from '../room/RoomPanel.vue'
import RoomSuggestion from '../room/RoomSuggestion.vue'
import SeatRow from '../seats/SeatRow.vue'
import TeamRow from '../seats/TeamRow.vue'
import BoardPanel from './BoardPanel.vue'
import DeskDrawers from './DeskDrawers.vue'
import { useHostKeys } from './host-keys'
import LetterPad from './LetterPad.vue'
import { nextStepOf } from './next-step'
import PromptPanel from './PromptPanel.vue'
import PuzzlePanel from './PuzzlePanel.vue'
import RundownPanel from './RundownPanel.vue'
import StepLog from './StepLog.vue'

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
// From the store, since a queued key can run before the props have caught up.
const next = computed(() => nextStepOf(store.view.show ?? props.show, store))
const room = computed(() => store.view.room)
useHostKeys(next)
</script>

<template>
  <main :class="['panel-grid live-desk', { 'with-room': room }]" :data-step="show.step">
    <div class="centre">
      <RoomSuggestion
        v-if="room?.address && room.suggestion && !show.puzzle"
        class="puzzle"
        :room="room"
        :card="room.suggestion"
      />
      <PuzzlePanel v-else class="puzzle" :show="show" />
      <PromptPanel class="prompt" :next="next" />
      <LetterPad class="letters" :show="show" />
    </div>
    <template v-if="isCompact">
      <SeatRow class="seats" :show="show" brief />
      <DeskDrawers class="drawers" :show="show" />
    </template>
    <template v-else>
      <TeamRow v-if="areOnStage(show.seats)" class="seats" :seats="show.seats" />
      <SeatRow v-else class="seats" :show="show" />
      <!-- After a restart the host needs the next step first, so the side panels follow in the next frame. -->
      <RundownPanel v-if="isPainted" class="rundown" :show="show" />
      <div v-if="isPainted" class="right">
        <BoardPanel class="board" :show="show" />
        <StepLog class="log" :log="show.log" />
      </div>
      <RoomPanel v-if="room" class="room" :room="room" />
    </template>
  </main>
</template>

<style scoped>
.live-desk {
  grid-template:
    'rundown centre right' minmax(0, 1fr)
    'seats seats seats' auto / 200px minmax(0, 1fr) clamp(250px, 24vw, 420px);
}
.with-room {
  grid-template-areas: 'rundown centre right' 'rundown centre room' 'seats seats seats';
  grid-template-rows: minmax(0, 1fr) auto auto;
}
/* On a low screen the miniature leaves no space beneath it, and the rundown can scroll. */
@media (height < 720px) {
  .with-room {
    grid-template-areas: 'rundown centre right' 'room centre right' 'seats seats seats';
  }
}
.room {
  grid-area: room;
}
.centre,
.right {
  display: grid;
  gap: 8px;
  min-height: 0;
}
.centre {
  grid-area: centre;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
}
.right {
  grid-area: right;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.rundown {
  grid-area: rundown;
}
.seats {
  grid-area: seats;
}
</style>

<style scoped src="./live-desk-touch.css" />
