<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { computed, watch } from 'vue'
import { phonesThatAre } from '../../core/phones'
import { ChangeGuard } from '../../core/press-guards'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const store = useConsole()
const asking = computed(() => phonesThatAre('asking', store.view.network))
const first = computed(() => asking.value[0])

// A guest can withdraw or change their name just before the host presses.
const guard = new ChangeGuard()
let answered: string | undefined
watch(first, (now, before) => {
  const isOther = now?.id !== before?.id || now?.player.name !== before?.player.name
  if (before && isOther && before.id !== answered) guard.changed()
  if (isOther) answered = undefined
})

function answer(deviceId: string, accept: boolean): void {
  if (guard.isTooSoon()) return store.remarkOn('That request has just changed. Read it, and press again.')
  answered = deviceId
  void store.send({ type: 'answer-phone', deviceId, accept })
}
</script>

<template>
  <div v-if="first" class="inline request" role="status">
    <Smartphone :size="16" />
    <p class="text">
      A phone asks to play as <bdi>{{ first.player.name }}</bdi>. {{ first.player.effect }}
    </p>
    <AppButton v-if="asking.length > 1" size="small" tone="quiet" @press="store.panel = 'screens'">
      {{ asking.length - 1 }} more
    </AppButton>
    <AppButton
      v-for="accept in [true, false]"
      :key="String(accept)"
      size="small"
      :tone="accept ? 'good' : undefined"
      @press="answer(first.id, accept)"
    >
      {{ accept ? 'Approve' : 'Decline' }}
    </AppButton>
  </div>
</template>

<style scoped>
.request {
  margin: 0 8px 6px;
  padding: 3px 4px 3px 10px;
  border-radius: 7px;
  background: #173d2c;
  font-size: 13px;
}
.request > * {
  flex: none;
}
.request > .text {
  flex: 1;
  overflow-wrap: anywhere;
}
bdi {
  font-weight: 700;
}
</style>
