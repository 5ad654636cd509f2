<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { PhoneGuest, PhoneRoom } from '@shared/room'
import { computed, ref, useTemplateRef, watch } from 'vue'
import WheelEmblem from '../../board/parts/WheelEmblem.vue'
import { useTranslator } from '../../common/translator'
import { usePhone } from '../phone'
import { madeUpName } from './made-up-name'
import TeamPicker from './TeamPicker.vue'

/** With a `guest`, it corrects what they joined with. */
const props = defineProps<{ teams: PhoneRoom['teams']; guest?: PhoneGuest }>()
const emit = defineEmits<{ done: [] }>()
const name = defineModel<string>({ required: true })
const t = useTranslator()
const phone = usePhone()

const field = useTemplateRef('field')
const picked = ref(props.guest?.seatId ?? null)
const team = computed(() => props.teams.find(({ id }) => id === picked.value))

const refusal = ref<string | null>(null)
watch([name, picked, () => phone.isOnline], () => (refusal.value = null))
const problem = computed(() => (phone.isOnline ? refusal.value : t('phone.offline')))

const heading = computed(() => {
  if (!props.guest) return t('guest.play-along')
  if (props.teams.length === 0) return t('guest.change-name')
  return t(props.guest.seatId === null ? 'guest.pick-team' : 'guest.change')
})

async function join() {
  if (name.value.trim() && props.teams.length > 0 && !team.value) {
    // The keyboard hides the teams.
    field.value?.blur()
    refusal.value = t('guest.pick-team')
    return
  }
  const reply = await phone.send({ type: 'join-room', name: name.value, team: team.value?.id })
  refusal.value = reply.refusal && phone.explain(reply.refusal, name.value)
  if (!reply.refusal) emit('done')
}
</script>

<template>
  <form class="column" @submit.prevent="join">
    <WheelEmblem v-if="teams.length === 0" class="mark" />
    <h1 class="headline">{{ heading }}</h1>
    <div class="panel">
      <div v-if="guest?.canChange !== false" class="name">
        <label for="name">{{ t('phone.your-name') }}</label>
        <!-- Not v-model, which waits for an Android keyboard to finish its word. -->
        <input
          id="name"
          ref="field"
          :value="name"
          maxlength="100"
          autocomplete="given-name"
          autocapitalize="words"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          @input="name = ($event.target as HTMLInputElement).value"
        />
        <button type="button" class="dice" data-repeats @click="name = madeUpName(t)">
          <Dices :size="20" aria-hidden="true" />{{ t('guest.make-up-name') }}
        </button>
      </div>
      <TeamPicker v-if="teams.length > 0" v-model="picked" :teams="teams" />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <button class="action primary">{{ t(guest ? 'guest.save' : 'guest.join') }}</button>
    <slot />
  </form>
</template>

<style scoped>
form {
  justify-content: center;
  gap: clamp(6px, 1.6cqh, 14px);
  max-width: 480px;
}

form > :not(.panel) {
  flex: none;
}

.mark {
  align-self: center;
  width: min(56cqw, 100cqh - 420px);
}

.panel {
  display: grid;
  gap: 4px;
  padding: 10px 12px;
  overflow-y: auto;
  overscroll-behavior: contain;
}

.name {
  display: grid;
}

input {
  height: 48px;
  margin-top: 6px;
  padding: 0 12px;
  border-radius: 10px;
  background: #fff;
  color: #0b0b12;
  font-size: 19px;
  user-select: text;
}

.dice {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
  color: var(--accent);
  font-size: 15px;
  text-align: left;
}

.action {
  min-height: 52px;
  border-radius: 26px;
  font-size: 19px;
}

@container (max-height: 500px) {
  .mark {
    display: none;
  }
}

@container (max-height: 340px) {
  .headline {
    position: absolute;
    clip-path: inset(50%);
  }

  .action {
    min-height: 44px;
  }

  .problem + .action + :slotted(.aside) {
    display: none;
  }
}
</style>
