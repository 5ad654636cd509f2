<script setup lang="ts">
import { Link2Off, LoaderCircle } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { LinkState } from '../../../common/link'
import { useModalKeys } from '../keys'

const NEW_LINK = 'Get the new console link from Second screens in the settings, or from where Wheelhouse was started.'
const CHECK = 'Check that Wheelhouse is running, and that this device is on the same network.'
const WORDS = {
  connecting: ['Connecting to Wheelhouse…', ''],
  lost: ['Reconnecting…', `The show is kept, but this desk is not live. ${CHECK}`],
  unreached: ['Looking for Wheelhouse…', CHECK],
  renewed: ['This link no longer works', NEW_LINK],
  removed: ['This device was removed', 'The show goes on without it. It comes back if the host lets it in again.'],
}

const props = defineProps<{ state: LinkState; hasView: boolean }>()
const dialog = useTemplateRef('dialog')
useModalKeys(dialog)
const words = computed(() => {
  const { state, hasView } = props
  return state === 'open' ? null : WORDS[state === 'lost' && !hasView ? 'unreached' : state]
})
const isFinal = computed(() => props.state === 'renewed' || props.state === 'removed')

// Modal, so that it lies over any open dialog and the desk takes no key or tap. Esc does not dismiss it.
const show = () => dialog.value?.isConnected && !dialog.value.open && dialog.value.showModal()
watchPostEffect(show)
</script>

<template>
  <dialog
    v-if="words"
    ref="dialog"
    :class="[state, { final: isFinal }]"
    aria-label="Connection"
    @cancel.prevent
    @close="show"
  >
    <component :is="isFinal ? Link2Off : LoaderCircle" :size="26" />
    <div role="alert">
      <h2>{{ words[0] }}</h2>
      <p>{{ words[1] }}</p>
    </div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  align-items: center;
  gap: 14px;
  width: min(520px, 100vw - 24px);
  max-width: none;
  margin-top: max(12px, env(safe-area-inset-top));
  padding: 14px 18px;
  border: 1px solid var(--info);
  border-radius: 14px;
  background: #1b3354;
  color: inherit;
  outline: none;
}
dialog::backdrop {
  background: #0d1017a6;
  backdrop-filter: grayscale(1);
}
dialog.final,
dialog.connecting {
  margin-top: auto;
  border-color: var(--line);
  background: var(--panel);
}
/* A device that is no longer the host's should not go on showing an answer. */
.final::backdrop {
  background: #0d1017;
}
/* Appears late, since most connections are made quickly. */
.connecting {
  animation: appear 0.3s 0.4s backwards;
}
svg {
  flex: none;
}
dialog:not(.final) svg {
  animation: turn 1.6s linear infinite;
}
h2 {
  font-size: 18px;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
