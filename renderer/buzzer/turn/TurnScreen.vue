<script setup lang="ts">
import type { PhoneCommand } from '@shared/network-commands'
import type { PhoneTurn } from '@shared/room'
import { computed, onMounted, ref, watch } from 'vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import { usePhone, type Seated } from '../phone'
import { vibrateFor } from '../seat/faces'
import SeatPlate from '../seat/SeatPlate.vue'
import FlickWheel from './FlickWheel.vue'
import LetterPad from './LetterPad.vue'

const props = defineProps<{ you: Seated; turn: PhoneTurn }>()
const t = useTranslator()
const phone = usePhone()

const vowels = computed(() => props.turn.letters.filter(({ vowel }) => vowel))
const isBuying = ref(false)
const canBuy = computed(() => props.turn.canSpin && vowels.value.some(({ allowed }) => allowed))
watch(canBuy, () => (isBuying.value = false))
const isSpinning = computed(() => props.turn.canSpin && !isBuying.value)

const refusal = ref<string | null>(null)
const problem = computed(() => (phone.isOnline ? refusal.value : t('phone.offline')))
let isSending = false

async function play(command: PhoneCommand) {
  if (isSending) return
  isSending = true
  const reply = await phone.send(command)
  isSending = false
  refusal.value = reply.refusal && phone.explain(reply.refusal)
  if (!reply.refusal) isBuying.value = false
}

onMounted(() => vibrateFor('spin'))
</script>

<template>
  <div class="turn" :style="placeStyle(you.seat?.colour ?? 0)">
    <div class="column">
      <h2 class="headline" aria-live="polite">
        {{ t(isSpinning ? 'guest.flick' : isBuying ? 'guest.buy-vowel' : 'guest.pick-letter') }}
      </h2>
      <FlickWheel v-if="isSpinning" class="wheel" @flick="play({ type: 'flick' })" />
      <LetterPad
        v-else
        :letters="isBuying ? vowels : turn.letters"
        @pick="(letter) => play({ type: 'pick-letter', letter })"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div v-if="isSpinning" class="choices">
        <button class="action primary" @click="play({ type: 'flick' })">{{ t('phone.button.spin') }}</button>
        <button v-if="canBuy" class="action" @click="isBuying = true">{{ t('guest.buy-vowel') }}</button>
      </div>
      <button v-else-if="isBuying" class="aside" @click="isBuying = false">{{ t('guest.back') }}</button>
      <SeatPlate class="plate" :name="you.name" :seat="you.seat" />
    </div>
  </div>
</template>

<style scoped>
.turn {
  container-type: size;
  background: radial-gradient(closest-corner, color-mix(in srgb, var(--place) 55%, transparent) 20%, transparent);
}

.headline {
  padding-top: 4px;
  font-size: clamp(19px, 6.4cqmin, 32px);
}

.wheel {
  flex: 1;
}

.choices {
  display: flex;
  gap: 8px;
}

.choices .action {
  flex: 1;
  padding: 0 10px;
  line-height: 1.1;
}

@container (max-height: 420px) {
  .plate {
    display: none;
  }
}
</style>
