<script setup lang="ts">
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import CoverNotice from './CoverNotice.vue'
import { coverOf } from './covers'
import { hitchOf } from './hitch'
import HitchNote from './HitchNote.vue'
import { openTab } from './open-tab'
import RoomDialog from './RoomDialog.vue'

const store = useConsole()
const cover = computed(() => coverOf(store.view.board))
const needsGuests = computed(() => store.view.show?.needsGuests && !store.view.show.isOver && !store.view.game)
const isInviting = computed(() => store.view.room && cover.value === 'lobby')
const hitch = computed(() => (needsGuests.value || isInviting.value ? hitchOf(store.view) : null))
</script>

<!-- What the room adds above every screen. -->
<template>
  <div>
    <HitchNote v-if="hitch" class="strip" :hitch="hitch">
      <template v-if="needsGuests" #default>This show needs guests on their phones.</template></HitchNote
    >
    <CoverNotice v-if="cover" class="strip" :cover="cover" />
    <RoomDialog v-if="store.view.room && openTab" :room="store.view.room" />
  </div>
</template>

<style scoped>
.strip {
  margin: 0 8px 6px;
}
</style>
