<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import type { DeskSeat } from '@shared/desk-view'
import { membersOf, type TeamView } from '@shared/teams'
import { computed, ref } from 'vue'
import { placeStyle } from '../../../common/places'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useLatecomers } from './latecomers'
import LineupRow from './LineupRow.vue'

/** `adding` opens it for a latecomer, and it closes once they have joined. */
const props = defineProps<{ seat: DeskSeat; team?: TeamView; adding: boolean }>()
const emit = defineEmits<{ close: [] }>()
useConsole().pauseForHost()
const { typed, add, onPaste } = useLatecomers((name) => ({ type: 'add-member', seatId: props.seat.id, name }))
const search = ref('')

const everyone = computed(() => (props.team ? membersOf(props.team) : []))
const found = computed(() =>
  everyone.value.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase())),
)

async function submit(): Promise<void> {
  if (!(await add())) return
  search.value = ''
  if (props.adding) emit('close')
}
</script>

<template>
  <ModalDialog
    :heading="adding ? `A latecomer for ${seat.name}` : `Line-up of ${seat.name}`"
    :width="adding ? 460 : 660"
    @close="emit('close')"
  >
    <p v-if="!team" class="aside">Nobody is listed, so the team plays as one. Members take its turns in rotation.</p>
    <template v-else-if="!adding">
      <input
        v-model="search"
        type="search"
        aria-label="Find a member"
        placeholder="Find a member"
        :autofocus="!isTouch"
      />
      <ol
        :style="{ ...placeStyle(seat.place), '--rows': Math.min(everyone.length, 11) }"
        aria-label="Members, in order of play"
      >
        <LineupRow v-for="member in found" :key="member.id" :member="member" :seat-id="seat.id" :team="team" />
        <li v-if="found.length === 0" class="aside">Nobody in this team has that name.</li>
      </ol>
    </template>
    <form class="inline" @submit.prevent="submit">
      <input
        v-model="typed"
        class="grow"
        type="text"
        aria-label="Latecomer's name"
        placeholder="Latecomer's name"
        :autofocus="adding || !team"
        required
        @paste="onPaste"
      />
      <AppButton :tone="adding ? 'primary' : undefined" :icon="UserPlus" chord="Enter" submit>Add</AppButton>
    </form>
  </ModalDialog>
</template>

<style scoped>
ol {
  height: calc(var(--rows) * var(--row, 36px));
  max-height: calc(100vh - 230px);
  overflow-y: auto;
}
.touch ol {
  --row: 48px;
  max-height: calc(100dvh - 200px);
}
@media (width < 560px) {
  .compact ol {
    --row: 104px;
  }
}
</style>
