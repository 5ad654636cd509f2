<script setup lang="ts">
import { ArrowDownWideNarrow, DoorClosed, DoorOpen, Users } from '@lucide/vue'
import { nameKey } from '@shared/names'
import type { GuestId, RoomView } from '@shared/room'
import { figure, tally } from '@shared/tally'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import VirtualList from '../../ui/VirtualList.vue'
import GuestEditor from './GuestEditor.vue'
import GuestRow from './GuestRow.vue'
import { useSteadyRows } from './steady-rows'

const ROW_HEIGHT = isTouch.value ? 48 : 38

defineProps<{ room: RoomView }>()
const emit = defineEmits<{ bringUp: [guestId: GuestId] }>()
const store = useConsole()
const list = useTemplateRef('list')
const guests = computed(() => store.view.guests)
const { rows, isStale, rearrange } = useSteadyRows(() => guests.value)

const search = ref('')
/** A host who hears "Zoë" types "zoe". */
const plain = (text: string): string => nameKey(text).normalize('NFD').replace(/\p{M}/gu, '')
const found = computed(() => {
  const wanted = plain(search.value)
  if (!wanted) return rows.value
  return rows.value.filter(({ item: { name, team } }) => plain(`${name} ${team ?? ''}`).includes(wanted))
})
watch(search, () => list.value?.bringIntoSight(0))

const editedId = ref<GuestId>()
const edited = computed(() => guests.value.find(({ id }) => id === editedId.value))
watch(edited, (guest) => guest ?? (editedId.value = undefined))
const editFirst = () => (editedId.value = found.value.find(({ isGone }) => !isGone)?.item.id)

// A field with the focus pauses the clock, which a look at the list should not do.
const startsInSearch = !isTouch.value && !store.view.board.clock?.running
</script>

<template>
  <div class="stacked gap-8">
    <form class="inline wraps" role="search" @submit.prevent="editFirst">
      <input
        v-model="search"
        class="search"
        type="search"
        aria-label="Search the guests"
        placeholder="Search by name or team"
        :autofocus="startsInSearch"
      />
      <AppButton :icon="ArrowDownWideNarrow" :why-not="isStale ? null : 'They are in order.'" @press="rearrange">
        Sort by points
      </AppButton>
      <AppButton
        class="door"
        :icon="room.isDoorOpen ? DoorClosed : DoorOpen"
        @press="store.send({ type: 'set-door', open: !room.isDoorOpen })"
      >
        {{ room.isDoorOpen ? 'Close the door' : 'Open the door' }}
      </AppButton>
    </form>
    <VirtualList
      v-if="found.length > 0"
      ref="list"
      class="grow"
      role="group"
      aria-label="Guests"
      :count="found.length"
      :row-height="ROW_HEIGHT"
    >
      <template #default="{ index }">
        <GuestRow
          v-for="{ item, isGone } in found.slice(index, index + 1)"
          :key="item.id"
          :guest="item"
          :is-gone="isGone"
          @press="editedId = item.id"
        />
      </template>
    </VirtualList>
    <EmptyNote v-else-if="rows.length > 0" :icon="Users" heading="No guest or team has that name" />
    <EmptyNote v-else :icon="Users" heading="Nobody has joined yet">
      <p>Put the lobby on the board. Guests scan its code, and appear here.</p>
    </EmptyNote>
    <p class="aside">
      {{ tally(room.guests, 'guest') }}, {{ figure(room.connected) }} connected.
      <span v-if="!room.isDoorOpen" class="caution">The door is closed: nobody new can join.</span>
      <span v-else-if="room.guests > 0">Choose one to rename, move or remove them.</span>
    </p>
    <GuestEditor v-if="edited" :guest="edited" @bring-up="emit('bringUp', edited.id)" @close="editedId = undefined" />
  </div>
</template>

<style scoped>
.search {
  flex: 999 1 220px;
}
form > .app-button {
  flex: 1 0 auto;
}
form > .door {
  flex-basis: 150px;
}
</style>
