<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { computed, ref, useId, useTemplateRef } from 'vue'
import { isCompact } from '../../core/device'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useLatecomers } from './latecomers'
import SeatCard from './SeatCard.vue'

/** More cards than this would be too narrow for a name in one row. */
const MOST_IN_A_ROW = 8

const props = defineProps<{ show: LiveView; brief?: boolean }>()
const isCrowd = computed(() => props.show.seats.length > MOST_IN_A_ROW)
const across = computed(() => {
  const { length } = props.show.seats
  if (props.brief && isCrowd.value) return Math.ceil(length / 3)
  return length > 4 ? Math.ceil(length / 2) : length
})
const inTeams = computed(() => props.show.seats.some((seat) => seat.inTeams))
const addLabel = computed(() => (inTeams.value ? 'Add a team' : 'Add a contestant'))
const headingId = useId()
const addButton = useTemplateRef('addButton')
const isAdding = ref(false)
const { typed, add, onPaste } = useLatecomers((name) => ({ type: 'add-seat', name }))

async function submit(): Promise<void> {
  if (await add()) isAdding.value = false
}
</script>

<template>
  <section :class="['row', { brief, crowd: isCrowd }]" :aria-labelledby="headingId">
    <h2 :id="headingId" class="visually-hidden">{{ brief ? 'Scores' : inTeams ? 'Teams' : 'Contestants' }}</h2>
    <ul :style="{ '--across': across }">
      <SeatCard v-for="seat in show.seats" :key="seat.id" :seat="seat" :brief="brief" :low="isCrowd && !isCompact" />
    </ul>
    <button
      v-if="show.canAddSeat && !brief"
      ref="addButton"
      class="hoverable add"
      :aria-label="addLabel"
      :title="addLabel"
      @click="isAdding = true"
    >
      <UserPlus :size="20" />
    </button>
    <ModalDialog v-if="isAdding" :heading="addLabel" :width="380" :anchor="addButton" @close="isAdding = false">
      <form class="inline" @submit.prevent="submit">
        <input v-model="typed" type="text" aria-label="Name" placeholder="Name" required autofocus @paste="onPaste" />
        <AppButton tone="primary" chord="Enter" submit>Add</AppButton>
      </form>
    </ModalDialog>
  </section>
</template>

<style scoped>
.row {
  display: flex;
  gap: 6px;
  height: 104px;
}
ul {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 6px;
  min-width: 0;
}
.add {
  width: 44px;
  border: 1px dashed #4a5571;
  border-radius: var(--radius);
  color: var(--soft);
}
input {
  flex: 1;
}
.touch .row {
  height: 124px;
}
.row.crowd {
  height: auto;
}
.crowd ul {
  grid-auto-flow: row;
  grid-auto-rows: 60px;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 4px;
}
.tablet .crowd ul {
  grid-auto-rows: 66px;
}
.tablet.narrow .crowd ul {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
.compact .row {
  flex-direction: column;
  height: auto;
}
.compact ul {
  grid-auto-flow: row;
  grid-auto-rows: 124px;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
}
.compact .add {
  width: auto;
  height: 44px;
}
.compact .brief ul {
  grid-auto-rows: clamp(46px, 6.4dvh, 56px);
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 3px;
}
.compact .brief.crowd ul {
  grid-auto-rows: 46px;
  gap: 2px;
}
</style>
