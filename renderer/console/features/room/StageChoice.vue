<script setup lang="ts">
import { Mic, Repeat } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import type { GuestView } from '@shared/room'
import { figure, tally } from '@shared/tally'
import type { SeatId } from '@shared/vocabulary'
import { computed, ref, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { describeSwap } from './describe-swap'
import PickList from './PickList.vue'

const props = defineProps<{ show: LiveView; offered: GuestView[] }>()
const emit = defineEmits<{ done: [] }>()
const store = useConsole()

const inTeams = computed(() => props.show.seats.some((seat) => seat.inTeams))
const guestIds = ref(props.offered.slice(0, 1).map(({ id }) => id))
const seatIds = ref<SeatId[]>([])
const coming = computed(() => props.offered.filter(({ id }) => guestIds.value.includes(id)))
const seats = computed(() => props.show.seats.filter(({ id }) => seatIds.value.includes(id)))

const guestPicks = computed(() =>
  props.offered.map(({ id, name, team, colour, points }) => ({ id, name, colour, note: team, figure: figure(points) })),
)
const seatPicks = computed(() =>
  props.show.seats.map(({ id, name, place, total }) => {
    const count = store.view.guests.filter(({ seatId, isSeated }) => seatId === id && !isSeated).length
    return { id, name, colour: place, note: count > 0 ? tally(count, 'guest') : null, figure: store.money(total) }
  }),
)

const whyNot = computed(() => {
  if (coming.value.length === 0) return 'Choose who comes up.'
  if (seats.value.length > 0) return null
  if (inTeams.value) return 'Choose their team.'
  return props.show.canAddSeat ? null : 'Every seat is taken. Choose who makes way.'
})

/** With fewer leaders than seats, those with the least money make way. */
function swapAll(): void {
  const leaving = props.show.seats.toSorted((a, b) => a.total - b.total).slice(0, props.offered.length)
  seatIds.value = leaving.map(({ id }) => id)
  guestIds.value = props.offered.slice(0, leaving.length).map(({ id }) => id)
}

// A guest most likely joins the team that they have been playing for.
watch(
  () => coming.value[0],
  (guest) => inTeams.value && (seatIds.value = typeof guest?.seatId === 'number' ? [guest.seatId] : []),
  { immediate: true },
)

async function bringUp(): Promise<void> {
  const ids = { guestIds: coming.value.map(({ id }) => id), seatIds: seats.value.map(({ id }) => id) }
  if (!(await store.send({ type: 'bring-up', ...ids }))) emit('done')
}
</script>

<template>
  <div class="stacked gap-10">
    <div class="grow sides">
      <PickList v-model="guestIds" heading="Who comes up?" :picks="guestPicks" :single="inTeams" />
      <PickList
        v-model="seatIds"
        :heading="inTeams ? 'Into which team?' : 'Who makes way?'"
        :picks="seatPicks"
        :single="inTeams"
      />
    </div>
    <p class="summary" role="status">
      {{ whyNot ?? describeSwap(coming, seats) }} <span v-if="!whyNot" class="aside">Undo takes it back.</span>
    </p>
    <div class="inline">
      <AppButton v-if="!inTeams" :icon="Repeat" @press="swapAll">Swap every seat</AppButton>
      <AppButton class="push no-shrink" tone="primary" :icon="Mic" :why-not="whyNot" @press="bringUp">
        Bring them up
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(auto-fit, minmax(270px, 1fr));
  gap: 8px 20px;
  min-height: 0;
}
.summary {
  overflow-wrap: anywhere;
}
</style>
