<script setup lang="ts">
import type { GuestView } from '@shared/room'
import { figure } from '@shared/tally'
import { computed } from 'vue'
import SeatName from './SeatName.vue'

const props = defineProps<{ guest: GuestView; isGone: boolean }>()
const emit = defineEmits<{ press: [] }>()

const state = computed(() => {
  const { isSeated, isConnected, isDrawn } = props.guest
  if (props.isGone) return 'Removed'
  return [isSeated && 'On stage', isDrawn && 'Drawn', !isConnected && 'Away'].filter(Boolean).join(' · ')
})
</script>

<template>
  <button type="button" class="hoverable guest" :disabled="isGone" aria-haspopup="dialog" @click="emit('press')">
    <span class="aside rank">{{ guest.points > 0 && !isGone ? guest.rank : '' }}</span>
    <strong class="one-line name" :title="guest.name">{{ guest.name }}</strong>
    <SeatName v-if="guest.team" class="aside team" :name="guest.team" :colour="guest.colour" />
    <span class="aside one-line state" :title="state">{{ state }}</span>
    <span class="points">{{ figure(guest.points) }}</span>
  </button>
</template>

<style scoped>
.guest {
  display: grid;
  grid-template: 'rank name team state points' / 34px minmax(0, 1.2fr) minmax(0, 1fr) 150px 60px;
  align-items: center;
  gap: 0 12px;
  padding: 0 10px 0 2px;
  border-top: 1px solid var(--raised);
  outline-offset: -2px;
  text-align: left;
}
.guest:disabled {
  color: var(--soft);
  cursor: default;
}
:disabled .name {
  text-decoration: line-through;
}
.rank {
  grid-area: rank;
  text-align: right;
}
.name {
  grid-area: name;
}
.team {
  grid-area: team;
}
.state {
  grid-area: state;
}
.points {
  grid-area: points;
  text-align: right;
}
@media (width < 640px) {
  .guest {
    grid-template: 'rank name points' auto 'rank team state' auto / 28px minmax(0, 1fr) 70px;
    align-content: center;
    column-gap: 8px;
  }
  .state {
    text-align: right;
  }
}
</style>
