<script setup lang="ts">
import type { Refusal } from '@shared/commands'
import { fitsIn } from '@shared/names'
import type { PhoneView } from '@shared/network'
import type { PhoneCommand } from '@shared/network-commands'
import { MAX_NAME_LENGTH } from '@shared/vocabulary'
import { computed, ref, shallowRef, watch, watchEffect } from 'vue'
import StageBackdrop from '../board/stage/StageBackdrop.vue'
import { CAN_KEEP_AWAKE } from '../common/keep-awake'
import { Link } from '../common/link'
import { lookBeforeView, provideTranslator } from '../common/translator'
import NameChooser from './NameChooser.vue'
import NoticeCard from './NoticeCard.vue'
import SeatScreen from './SeatScreen.vue'
import ShowBanner from './ShowBanner.vue'

const props = defineProps<{ device: string }>()

const view = shallowRef<PhoneView | null>(null)
const link = new Link<{ view: PhoneView }>({ device: props.device }, (message) => (view.value = message.view))
const { state } = link
const look = computed(() => view.value?.look ?? lookBeforeView())
const { t, isReady } = provideTranslator(() => look.value)
const isOver = computed(() => state.value === 'renewed' || state.value === 'removed')

/** Kept here, so that the name is still there when someone comes back to correct it. */
const typed = ref('')
const refusal = ref<string | null>(null)
watch([typed, state, () => view.value?.you.state], () => (refusal.value = null))

/** The server refuses in English, so the phone says why itself. */
function explain({ refused }: Refusal): string {
  if (refused !== 'malformed') return t('phone.try-again')
  const count = MAX_NAME_LENGTH
  return t(fitsIn(typed.value.trim(), count) ? 'phone.name-empty' : 'phone.name-long', { count })
}

async function send(command: PhoneCommand) {
  const reply = await link.send(command)
  refusal.value = reply.refusal && explain(reply.refusal)
}

watchEffect(() => {
  document.documentElement.dataset.theme = look.value.theme
  document.documentElement.lang = t.language
  document.title = t('phone.title', { title: look.value.title })
})
</script>

<template>
  <StageBackdrop />
  <SeatScreen
    v-if="isReady && view?.you.state === 'seated' && !isOver"
    class="screen"
    :you="view.you"
    :look="look"
    :online="state === 'open'"
    @press="link.send({ type: 'press' } satisfies PhoneCommand)"
    @leave="send({ type: 'leave-seat' })"
  />
  <div v-else-if="isReady" class="screen lobby">
    <ShowBanner :look="look" />
    <NoticeCard v-if="state === 'renewed'" :heading="t('phone.expired')">
      <p>{{ t('phone.expired-help') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="state === 'removed'" :heading="t('phone.removed')">
      <p>{{ t('phone.removed-help') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="!view" :heading="t('phone.connecting')" busy>
      <p v-if="state === 'lost'">{{ t('phone.same-network') }}</p>
    </NoticeCard>
    <NoticeCard v-else-if="view.you.state === 'asking'" :heading="t('phone.waiting')" :name="view.you.name" busy>
      <p v-if="state !== 'open'">{{ t('phone.offline') }}</p>
      <p v-else-if="CAN_KEEP_AWAKE">{{ t('phone.waiting-help') }}</p>
      <p v-else>{{ t('phone.waiting-help') }} {{ t('phone.sleep-help') }}</p>
      <button class="action" @click="send({ type: 'leave-seat' })">{{ t('phone.other-name') }}</button>
    </NoticeCard>
    <NameChooser
      v-else-if="view.you.state === 'choosing'"
      v-model="typed"
      :players="view.players"
      :problem="state === 'open' ? (refusal ?? view.you.note) : t('phone.offline')"
      @ask="(name, playerId) => send({ type: 'ask-for-seat', name, playerId })"
    />
  </div>
</template>

<style scoped>
.screen {
  position: absolute;
  inset: 0;
  padding: max(10px, env(safe-area-inset-top)) max(14px, env(safe-area-inset-right))
    max(14px, env(safe-area-inset-bottom)) max(14px, env(safe-area-inset-left));
}

.lobby {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 860px);
  justify-content: center;
  gap: 10px;
}
</style>
