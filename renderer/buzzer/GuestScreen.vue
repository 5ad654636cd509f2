<script setup lang="ts">
import type { Look } from '@shared/look'
import type { PhoneView } from '@shared/network'
import type { PhoneGuest, PhoneRoom } from '@shared/room'
import { computed, ref, watch } from 'vue'
import { useTranslator } from '../common/translator'
import JoinForm from './join/JoinForm.vue'
import DrawnCard from './play/DrawnCard.vue'
import GuessScreen from './play/GuessScreen.vue'
import GuestPlate from './play/GuestPlate.vue'
import StandingScreen from './play/StandingScreen.vue'
import { keyOf } from './play/useGuess'
import { verdictOf } from './play/verdict'
import VerdictScreen from './play/VerdictScreen.vue'
import { read, write } from './storage'
import { useVisibleArea } from './useVisibleArea'

const PUT_OFF = 'wheelhouse-no-team'

const props = defineProps<{ look: Look; you: PhoneView['you']; room: PhoneRoom; guest: PhoneGuest }>()
const t = useTranslator()
const visibleArea = useVisibleArea()

const seated = computed(() => (props.you.state === 'seated' ? props.you : null))
const team = computed(() => props.room.teams.find(({ id }) => id === props.guest.seatId))
const lacksTeam = computed(() => props.room.teams.length > 0 && props.guest.seatId === null)
const canEdit = computed(() => !seated.value && (props.guest.canChange || lacksTeam.value))
const editLabel = computed(() => (props.room.teams.length > 0 ? 'guest.change' : 'guest.change-name'))

const name = ref('')
const isEditing = ref(false)

function edit() {
  name.value = props.guest.name
  isEditing.value = true
}

/** A guest is asked once for each set of teams. */
const teamsToAskAbout = computed(() => (lacksTeam.value ? props.room.teams.map(({ name }) => name).join() : ''))
watch(teamsToAskAbout, (teams) => teams && teams !== read('sessionStorage', PUT_OFF) && edit(), { immediate: true })
watch(canEdit, (can) => (isEditing.value &&= can))

function putOff() {
  write('sessionStorage', PUT_OFF, teamsToAskAbout.value)
  isEditing.value = false
}

/** A screen reader is told of each change of scene, since none of them moves the focus. */
const news = computed(() => {
  const { guest, room } = props
  if (guest.isDrawn) return t('guest.drawn')
  if (!room.puzzle) return t(room.isOver ? 'guest.thanks' : 'guest.in')
  if (room.puzzle.state === 'open') return t('spoken.puzzle', { tiles: room.puzzle.category })
  const points = guest.guess?.points
  return `${t(`guest.${verdictOf(room.puzzle, guest)}`)} ${points ? t('guest.worth', { count: points }) : ''}`
})
</script>

<template>
  <div class="guest" :style="visibleArea">
    <p class="spoken" aria-live="polite">{{ news }}</p>
    <DrawnCard v-if="guest.isDrawn" :name="guest.name" />
    <JoinForm
      v-else-if="isEditing && canEdit"
      v-model="name"
      :teams="room.teams"
      :guest="guest"
      @done="isEditing = false"
    >
      <button type="button" class="aside" @click="putOff">{{ t(lacksTeam ? 'guest.not-now' : 'guest.back') }}</button>
    </JoinForm>
    <div v-else class="column">
      <GuestPlate
        class="plate"
        :class="{ playing: room.puzzle }"
        :name="guest.name"
        :note="seated?.button === 'turn' ? t('phone.button.turn') : team?.name"
        :colour="team?.colour ?? seated?.seat?.colour"
        :edit="canEdit ? editLabel : undefined"
        @edit="edit"
      />
      <GuessScreen
        v-if="room.puzzle?.state === 'open'"
        :key="keyOf(room.puzzle)"
        :puzzle="room.puzzle"
        :guest="guest"
        :seated="seated"
      />
      <VerdictScreen v-else-if="room.puzzle" :puzzle="room.puzzle" :guest="guest" />
      <StandingScreen v-else :look="look" :you="you" :room="room" :guest="guest" />
    </div>
  </div>
</template>

<style scoped>
.guest {
  container-type: size;
  padding-inline: max(8px, env(safe-area-inset-left), env(safe-area-inset-right));
  padding-bottom: max(8px, env(safe-area-inset-bottom));
}

/* The keyboard is up, or the phone is on its side. */
@container (max-height: 500px) {
  .plate:has(+ form :focus) {
    display: none;
  }
}

@container (max-height: 420px) {
  .plate.playing {
    display: none;
  }

  .column {
    gap: 5px;
    width: 100%;
  }
}
</style>
