<script setup lang="ts">
import type { LeaderboardRow } from '@shared/word-drop'
import { computed, ref } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import MoneyField from '../../ui/MoneyField.vue'
import { play } from './moves'

const props = defineProps<{ rows: LeaderboardRow[] }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()

const leaders = props.rows.filter(({ result }) => result?.rank === 1)
const seatId = ref(leaders.length === 1 ? leaders[0]?.id : undefined)
const amount = ref<number | ''>(1000)
const name = ref('')
const winner = computed(() => props.rows.find(({ id }) => id === seatId.value))
let isSending = false

async function award(): Promise<void> {
  if (!winner.value) return store.remarkOn('Choose who gets the prize.')
  if (isSending) return
  isSending = true
  const prize = { name: name.value.trim() || null, value: Number(amount.value) }
  if (await play({ type: 'award', seatId: winner.value.id, ...prize })) isSending = false
  else emit('close')
}
</script>

<template>
  <ModalDialog heading="Award a prize" :width="520" @close="emit('close')">
    <form class="stacked" @submit.prevent="award">
      <p v-if="leaders.length > 1" class="aside">The lead is tied, so the choice is yours.</p>
      <fieldset class="seats" aria-label="Winner">
        <label v-for="row in rows" :key="row.id" class="option-card">
          <input v-model="seatId" type="radio" name="winner" :value="row.id" />
          <span class="one-line" :title="row.name">{{ row.name }}</span>
          <span v-if="row.result?.rank === 1" class="aside push">Leads</span>
        </label>
      </fieldset>
      <MoneyField v-model="amount" label="Amount" autofocus />
      <label class="labelled prize-name">
        Prize’s name
        <input v-model="name" type="text" placeholder="None: money alone" />
      </label>
      <p class="aside">
        The amount goes on their total as one step of the show. {{ isTouch ? 'Undo' : 'Ctrl+Z' }} at the desk takes it
        back.
      </p>
      <AppButton tone="primary" size="large" chord="Enter" submit>Award it</AppButton>
    </form>
  </ModalDialog>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px;
  min-width: 0;
}
.prize-name {
  --label-width: 92px;
  gap: 5px;
}
</style>
