<script setup lang="ts">
import { Mic, UserMinus } from '@lucide/vue'
import type { GuestView } from '@shared/room'
import { computed, ref } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import ConfirmDialog from './ConfirmDialog.vue'

const props = defineProps<{ guest: GuestView }>()
const emit = defineEmits<{ close: []; bringUp: [] }>()
const store = useConsole()
const before = props.guest
const name = ref(before.name)
const seatId = ref(before.seatId)
const isRemoving = ref(false)

/** A guest on stage plays for the seat that they hold. */
const teams = computed(() => (props.guest.isSeated ? [] : (store.view.show?.seats ?? [])))

async function save(): Promise<void> {
  const changes = {
    ...(name.value !== before.name && { name: name.value }),
    ...(seatId.value !== before.seatId && { seatId: seatId.value }),
  }
  const isChanged = Object.keys(changes).length > 0
  if (isChanged && (await store.send({ type: 'correct-guest', guestId: before.id, ...changes }))) return
  store.remark = null
  emit('close')
}
</script>

<template>
  <ModalDialog :heading="guest.name" :width="460" @close="emit('close')">
    <form class="stacked gap-8" @submit.prevent="save">
      <label class="labelled">
        Name
        <input v-model="name" type="text" required :autofocus="!isTouch" />
      </label>
      <label v-if="teams.length > 0" class="labelled">
        Team
        <select v-model="seatId">
          <option :value="null">No team</option>
          <option v-for="team in teams" :key="team.id" :value="team.id">{{ team.name }}</option>
        </select>
      </label>
      <div class="inline">
        <AppButton :icon="UserMinus" @press="isRemoving = true">Remove…</AppButton>
        <AppButton v-if="teams.length > 0" :icon="Mic" @press="emit('bringUp')">Bring up…</AppButton>
        <AppButton class="push" tone="primary" chord="Enter" submit>Save</AppButton>
      </div>
    </form>
    <ConfirmDialog
      v-if="isRemoving"
      :heading="`Remove ${guest.name}?`"
      yes="Remove them"
      no="Keep them"
      @confirm="store.send({ type: 'remove-guest', guestId: guest.id })"
      @close="isRemoving = false"
    >
      They leave the list and the leaderboard. While the door is open they can join again on the same phone, and then
      have their points back.
    </ConfirmDialog>
  </ModalDialog>
</template>

<style scoped>
form {
  --label-width: 56px;
}
</style>
