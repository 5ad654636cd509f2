<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { ref, useId, useTemplateRef } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useLatecomers } from './latecomers'
import SeatCard from './SeatCard.vue'

defineProps<{ show: LiveView; brief?: boolean }>()
const headingId = useId()
const addButton = useTemplateRef('addButton')
const isAdding = ref(false)
const { typed, add, onPaste } = useLatecomers((name) => ({ type: 'add-seat', name }))

async function submit(): Promise<void> {
  if (await add()) isAdding.value = false
}
</script>

<template>
  <section :class="['row', { brief }]" :aria-labelledby="headingId">
    <h2 :id="headingId" class="visually-hidden">{{ brief ? 'Scores' : 'Contestants' }}</h2>
    <ul :style="{ '--across': show.seats.length > 4 ? Math.ceil(show.seats.length / 2) : show.seats.length }">
      <SeatCard v-for="seat in show.seats" :key="seat.id" :seat="seat" :brief="brief" />
    </ul>
    <button
      v-if="show.canAddSeat && !brief"
      ref="addButton"
      class="hoverable add"
      aria-label="Add a contestant"
      title="Add a contestant"
      @click="isAdding = true"
    >
      <UserPlus :size="20" />
    </button>
    <ModalDialog v-if="isAdding" heading="Add a contestant" :width="380" :anchor="addButton" @close="isAdding = false">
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
</style>
