<script setup lang="ts">
import { Crown, DoorClosed, DoorOpen } from '@lucide/vue'
import type { RoomView } from '@shared/room'
import { figure, tally } from '@shared/tally'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { coverOf, putUp, takeDown } from './covers'
import { hitchOf } from './hitch'
import { openTab } from './open-tab'

const CARDS = { lobby: 'Lobby', leaderboard: 'Leaderboard' } as const
const TABS = { guests: 'Guests…', stage: 'Stage…', draw: 'Draw…' } as const

const props = defineProps<{ room: RoomView }>()
const store = useConsole()
const cover = computed(() => coverOf(store.view.board))
const isCutOff = computed(() => hitchOf(store.view) !== null)
const leader = computed(() => props.room.top[0])

const result = computed(() => {
  const { result } = props.room
  if (!result) return null
  return result.first === null ? 'Nobody had it' : `${figure(result.right)} had it. First: ${result.first}`
})
const share = computed(() => Math.min(1, (props.room.lockedIn ?? 0) / Math.max(1, props.room.connected)))
</script>

<!-- Its height never changes, so that its buttons stay where they are. -->
<template>
  <section class="app-panel room-panel" aria-label="The room">
    <div class="parts">
      <div class="facts">
        <div class="inline">
          <h2 class="eyebrow">The room</h2>
          <p :class="['inline gap-4 push', room.isDoorOpen ? 'aside' : 'caution']">
            <component :is="room.isDoorOpen ? DoorOpen : DoorClosed" :size="14" />
            Door {{ room.isDoorOpen ? 'open' : 'closed' }}
          </p>
        </div>
        <p class="inline">
          <strong>{{ tally(room.guests, 'guest') }}</strong>
          <span v-if="isCutOff" class="trouble push">No connection</span>
          <span v-else class="aside push">{{ figure(room.connected) }} connected</span>
        </p>
        <p v-if="room.lockedIn !== null" class="inline">
          <strong class="locked">{{ figure(room.lockedIn) }} locked in</strong>
          <span class="grow meter"><span :style="{ scale: `${share} 1` }" /></span>
        </p>
        <p v-else-if="result" class="one-line result" :title="result">{{ result }}</p>
        <p v-else class="aside">No answers just now</p>
        <p v-if="leader" class="inline gap-6">
          <Crown class="no-shrink crown" :size="14" role="img" aria-label="Leader" />
          <bdi class="one-line" :title="leader.name">{{ leader.name }}</bdi>
          <span class="aside push">{{ figure(leader.points) }}</span>
        </p>
        <p v-else class="aside">Nobody has scored yet</p>
      </div>
      <div class="buttons" role="group" aria-label="On the board">
        <AppButton
          v-for="(label, card) in CARDS"
          :key="card"
          size="small"
          :aria-pressed="cover === card"
          @press="cover === card ? takeDown() : putUp(card)"
        >
          {{ label }}
        </AppButton>
      </div>
      <div class="buttons">
        <AppButton v-for="(label, tab) in TABS" :key="tab" size="small" aria-haspopup="dialog" @press="openTab = tab">
          {{ label }}
        </AppButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.room-panel {
  padding: 6px;
  container-type: inline-size;
}
.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}
.facts {
  display: grid;
  grid-auto-rows: 21px;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  padding: 0 6px;
  white-space: nowrap;
}
.locked {
  min-width: 92px;
  color: var(--info);
}
.meter {
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
.meter span {
  display: block;
  height: 100%;
  background: var(--info);
  transform-origin: left;
}
.result {
  color: var(--good);
}
.crown {
  color: var(--gold);
}
.buttons {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 5px;
}
.buttons > .app-button {
  padding: 0 2px;
}
@container (width < 230px) {
  .facts,
  .facts :is(.aside, .caution, .trouble) {
    font-size: 12px;
  }
  .facts {
    padding: 0 2px;
  }
  .buttons {
    grid-auto-columns: auto;
  }
}
@container (width > 640px) {
  .parts {
    grid-template-columns: minmax(0, 1fr) 168px 186px;
    align-items: center;
  }
  .facts {
    grid-template: 21px 21px / repeat(2, minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: 16px;
  }
  .buttons {
    grid-auto-columns: auto;
  }
}
</style>
