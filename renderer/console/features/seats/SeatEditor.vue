<script setup lang="ts">
import { ListOrdered, UserMinus } from '@lucide/vue'
import type { DeskSeat } from '@shared/desk-view'
import type { SeatOptions } from '@shared/seat-options'
import { membersOf } from '@shared/teams'
import { ref, watch } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import MoneyField from '../../ui/MoneyField.vue'
import SeatOptionsFields from './SeatOptionsFields.vue'
import TokenEditor from './TokenEditor.vue'

const props = defineProps<{ seat: DeskSeat; anchor: HTMLElement | null }>()
const emit = defineEmits<{ close: []; lineUp: [] }>()
const store = useConsole()
const name = ref(props.seat.name)
const total = ref<number | ''>(props.seat.total)
const roundMoney = ref<number | ''>(props.seat.roundMoney ?? 0)

const options = ref<SeatOptions>({ helps: props.seat.helps, computer: props.seat.computer })
const hasOptions = props.seat.helps.length > 0 || props.seat.computer !== null

store.pauseForHost()

// A token that is given or taken here can change a total.
watch(
  () => props.seat.total,
  (now, before) => (total.value = Math.max(0, Number(total.value) + now - before)),
)
watch(
  () => props.seat.roundMoney,
  (now) => (roundMoney.value = now ?? 0),
)

async function save(): Promise<void> {
  const money = { total: Number(total.value), roundMoney: Number(roundMoney.value) }
  const refusal = await store.step({
    type: 'correct-seat',
    seatId: props.seat.id,
    name: name.value,
    ...money,
    ...options.value,
  })
  if (refusal && refusal.refused !== 'nothing-changed') return
  store.remark = null
  emit('close')
}
</script>

<template>
  <ModalDialog :heading="`Correct ${seat.name}`" :width="520" :anchor="anchor" @close="emit('close')">
    <form class="stacked gap-8" @submit.prevent="save">
      <label class="labelled name">
        Name
        <input v-model="name" type="text" required :autofocus="!isTouch" />
      </label>
      <MoneyField v-if="seat.roundMoney !== null" v-model="roundMoney" label="Round money" />
      <MoneyField v-model="total" label="Total" />
      <details :open="hasOptions && store.view.oneScreen !== 'on'">
        <summary class="aside">Help, or a computer</summary>
        <SeatOptionsFields v-model="options" />
      </details>
      <div class="inline wraps">
        <AppButton v-if="seat.inTeams" :icon="ListOrdered" @press="emit('lineUp')">
          Members ({{ seat.team ? membersOf(seat.team).length : 0 }})
        </AppButton>
        <AppButton
          v-if="seat.canLeave"
          tone="quiet"
          :icon="UserMinus"
          @press="store.step({ type: 'remove-seat', seatId: seat.id })"
        >
          Remove from the show
        </AppButton>
        <AppButton class="push" tone="primary" chord="Enter" submit>Save</AppButton>
      </div>
    </form>
    <TokenEditor :seat="seat" />
  </ModalDialog>
</template>

<style scoped>
summary {
  padding: 4px 0;
  cursor: pointer;
}
.name {
  --label-width: 97px;
}
@media (width < 520px) {
  .name {
    --label-width: 52px;
  }
}
</style>
