<script setup lang="ts">
import { Mic } from '@lucide/vue'
import type { GuestId } from '@shared/room'
import { MAX_SEATS } from '@shared/vocabulary'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import EmptyNote from '../../ui/EmptyNote.vue'
import { openTab } from './open-tab'
import StageChoice from './StageChoice.vue'

const props = defineProps<{ called: GuestId | null }>()
const emit = defineEmits<{ done: [] }>()
const store = useConsole()

// Chosen once, so that a score or an arrival does not move the rows.
const { guests } = store.view
const leaders = guests.filter(({ id, points, isSeated }) => points > 0 && !isSeated && id !== props.called)
const offered = [...guests.filter(({ id }) => id === props.called), ...leaders.slice(0, MAX_SEATS)]
const show = computed(() => store.view.show)
</script>

<template>
  <EmptyNote v-if="!show" :icon="Mic" heading="No show is open">
    <p>In a show, a guest can come up from here and take a seat.</p>
  </EmptyNote>
  <EmptyNote v-else-if="offered.length === 0" :icon="Mic" heading="Nobody off stage has scored yet">
    <p>The leaders will be listed here. Until then, choose a guest yourself or let the wheel choose.</p>
    <template #actions>
      <AppButton @press="openTab = 'guests'">Choose from the list</AppButton>
      <AppButton @press="openTab = 'draw'">Go to the draw</AppButton>
    </template>
  </EmptyNote>
  <StageChoice v-else :show="show" :offered="offered" @done="emit('done')" />
</template>
