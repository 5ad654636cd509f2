<script setup lang="ts">
import { Lock } from '@lucide/vue'
import type { PhoneGuest } from '@shared/room'
import { computed, ref, useTemplateRef } from 'vue'
import { useTranslator } from '../../common/translator'
import { usePhone, type Seated } from '../phone'
import BuzzBar from '../seat/BuzzBar.vue'
import { vibrate } from '../vibrate'
import AnswerField from './AnswerField.vue'
import PuzzleStrip from './PuzzleStrip.vue'
import { useGuess, type Puzzle } from './useGuess'

const props = defineProps<{ puzzle: Puzzle; guest: PhoneGuest; seated: Seated | null }>()
const t = useTranslator()
const phone = usePhone()
const { draft, problem, isSending, isLockedIn, isComplete, isUnsent, lockIn } = useGuess(props)

const field = useTemplateRef('field')
const isTyping = ref(false)
const hasBuzzer = computed(() => ['armed', 'beaten', 'locked-out'].includes(props.seated?.button ?? ''))

const trouble = computed(() => {
  if (!phone.isOnline) return t(isUnsent.value ? 'guest.not-sent-offline' : 'phone.offline')
  return problem.value ?? (isUnsent.value ? t('guest.not-sent') : null)
})

const help = computed(() => {
  const { guess } = props.guest
  if (!guess) return t(isTyping.value || isComplete.value ? 'guest.tap-to-correct' : 'guest.tap-to-type')
  if (!isLockedIn.value) return t('guest.still-stands')
  return t('guest.locked-help', { points: t('guest.worth', { count: guess.worth }) })
})

const action = computed(() => {
  if (isLockedIn.value) return t('guest.locked-in')
  if (isSending.value) return t('guest.sending')
  return t(props.guest.guess ? 'guest.replace' : 'guest.lock-in')
})

async function submit() {
  // Before any wait, since an iPhone raises its keyboard only in the course of a tap.
  if (!isComplete.value) field.value?.focus()
  await lockIn()
  if (!isLockedIn.value) return
  field.value?.blur()
  vibrate([40])
}
</script>

<template>
  <form class="column" @submit.prevent="submit">
    <PuzzleStrip class="strip" :category="puzzle.category" :worth="puzzle.worth" />
    <AnswerField ref="field" v-model="draft" v-model:is-typing="isTyping" class="field" :tiles="puzzle.tiles" />
    <div class="foot" :class="{ buzzing: hasBuzzer }">
      <p class="help" :class="{ trouble }" role="status">{{ trouble ?? help }}</p>
      <!-- A tap here leaves the keyboard up, in case the answer needs more work. -->
      <button class="action" :class="isLockedIn ? 'locked' : isComplete && 'primary'" @mousedown.prevent>
        <Lock v-if="isLockedIn" :size="18" :stroke-width="3" aria-hidden="true" />{{ action }}
      </button>
      <BuzzBar v-if="hasBuzzer && seated" class="buzz" :you="seated" />
    </div>
  </form>
</template>

<style scoped>
form.column {
  gap: inherit;
  width: 100%;
}

.field {
  flex: 1;
}

.foot {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.foot > * {
  flex: 1 1 100%;
}

.help {
  display: grid;
  align-content: center;
  min-height: 44px;
  padding: 0 6px;
  border-radius: 10px;
}

.trouble {
  border-left: 6px solid var(--alarm);
  background: #fff;
  color: #0b0b12;
}

.action {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: 56px;
  border-radius: 28px;
  font-size: 20px;
}

.action svg {
  flex: none;
}

.locked {
  border-color: #fff;
  background: #fff;
  color: #0b0b12;
}

.buzz {
  height: 19cqh;
}

@container (max-height: 420px) {
  .foot {
    gap: 3px 6px;
  }

  .help {
    flex: 1 1 0;
    padding: 0 2px;
    font-size: 12px;
    line-height: 1.15;
  }

  .action {
    flex: none;
    min-width: 130px;
    min-height: 44px;
    padding: 0 10px;
    font-size: 16px;
  }

  .buzz {
    flex: 1 1 0;
    height: 44px;
  }
}

@container (max-height: 420px) and (max-width: 480px) {
  .buzzing .help {
    flex-basis: 100%;
    min-height: 28px;
  }
}

@container (max-width: 240px) {
  .help,
  .action {
    flex: 1 1 100%;
    min-height: 40px;
  }
}
/* On its side with the keyboard up, a phone has room for little but the tiles. */
@container (max-height: 190px) {
  form .strip {
    display: none;
  }
}
</style>
