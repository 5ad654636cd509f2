<script setup lang="ts">
import { HeldView } from '@shared/held-view'
import type { PhoneMessage, PhoneView } from '@shared/network'
import { computed, shallowRef, watchEffect } from 'vue'
import { Link } from '../common/link'
import { brandStyle } from '../common/theme/brand'
import { lookBeforeView, provideTranslator } from '../common/translator'
import EntranceScreen from './EntranceScreen.vue'
import GuestScreen from './GuestScreen.vue'
import { useSeatedJoin } from './join/useSeatedJoin'
import { providePhone } from './phone'
import { screenFor } from './screen-for'
import SeatScreen from './seat/SeatScreen.vue'
import TurnScreen from './turn/TurnScreen.vue'

const props = defineProps<{ device: string }>()

const view = shallowRef<PhoneView | null>(null)
const held = new HeldView((shown) => (view.value = shown))
const link = new Link<PhoneMessage>({ device: props.device }, (message) => held.receive(message))
const { state } = link
const look = computed(() => view.value?.look ?? lookBeforeView())
const { t, isReady } = provideTranslator(() => look.value)
const phone = providePhone(props.device, link, t)
useSeatedJoin(phone, () => view.value)

const isShutOut = computed(() => state.value === 'renewed' || state.value === 'removed')
const screen = computed(() => (view.value && !isShutOut.value ? screenFor(view.value) : 'entrance'))
const hint = computed(() =>
  screen.value === 'entrance' ? undefined : (view.value?.hint ?? view.value?.room?.puzzle?.hint),
)
const seated = computed(() => (view.value?.you.state === 'seated' ? view.value.you : null))

watchEffect(() => {
  document.documentElement.dataset.theme = look.value.theme
  document.documentElement.toggleAttribute('data-branded', look.value.colours !== undefined)
  for (const [name, colour] of Object.entries(brandStyle(look.value)))
    document.documentElement.style.setProperty(name, colour)
  document.documentElement.lang = t.language
  document.title = view.value?.room ? look.value.title : t('phone.title', { title: look.value.title })
})
</script>

<template>
  <template v-if="isReady">
    <p v-if="hint" class="board-hint" role="status">{{ t('line.hint', { hint }) }}</p>
    <SeatScreen v-if="screen === 'buzzer' && seated" class="screen" :you="seated" :look="look" />
    <TurnScreen v-else-if="screen === 'turn' && seated && view?.turn" class="screen" :you="seated" :turn="view.turn" />
    <GuestScreen
      v-else-if="screen === 'guest' && view?.room && view.guest"
      class="screen"
      :look="look"
      :you="view.you"
      :room="view.room"
      :guest="view.guest"
    />
    <EntranceScreen v-else class="screen" :look="look" :view="view" :state="state" />
  </template>
</template>
