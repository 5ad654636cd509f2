<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'
import type { ConsoleCommand } from '@shared/console-commands'
import { computed } from 'vue'
import { inBrowser } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import PhoneRequests from '../network/PhoneRequests.vue'

const TRUST_SCREEN: ConsoleCommand = { type: 'trust-screen', on: true }

const store = useConsole()

function lostFocus(): string {
  if (!inBrowser) return 'Neither window has the focus, so buzzers and keys will not work. Click anywhere here.'
  return store.view.network.standalone
    ? 'This page does not have the focus, so keys and USB buzzers will not work. Click anywhere here.'
    : 'On the laptop, neither Wheelhouse window has the focus, so its keys and USB buzzers will not work.'
}

/** These stay until their cause is gone. */
const warnings = computed(() => {
  const { show, screens, consoleMoved } = store.view
  const warn = (text: string, label?: string, command?: ConsoleCommand) => ({ text, label, command })
  if (!show) return []
  const desk = inBrowser ? 'The laptop’s desk' : 'This desk'
  return [
    !screens.focused && warn(lostFocus()),
    show.saveProblem !== null &&
      warn(`The show is not being saved: ${show.saveProblem}. Play on; it is saved in full once that is mended.`),
    screens.board === 'unplugged' &&
      warn(
        'The projector is unplugged, or mirrors this screen. Plug it in and extend the desktop, and the board returns.',
        'Play on in a window',
        { type: 'raise', window: 'board' },
      ),
    screens.board === 'window' &&
      screens.displays.length < 2 &&
      store.view.mask !== 'trusted' &&
      show.step === 0 &&
      !inBrowser &&
      warn('There is one screen. If the room sees it, let the board fill it.', 'Play on one screen', {
        type: 'one-screen',
        on: true,
      }),
    consoleMoved &&
      warn(`${desk} has moved to another display, so answers are hidden.`, 'The room cannot see it', TRUST_SCREEN),
  ].filter((warning) => warning !== false)
})
const notice = computed(() => store.view.notices[0])
</script>

<template>
  <section aria-label="Warnings">
    <div v-for="{ text, label, command } in warnings" :key="text" class="inline strip warning">
      <TriangleAlert :size="16" />
      <p class="text" role="alert">{{ text }}</p>
      <AppButton v-if="command" class="push" size="small" @press="store.send(command)">{{ label }}</AppButton>
    </div>
    <div v-if="notice" class="inline strip" role="status">
      <Info :size="16" />
      <p class="text">{{ notice.text }}</p>
      <AppButton class="push" size="small" @press="store.send({ type: 'dismiss-notice', id: notice.id })">
        {{ store.view.notices.length > 1 ? 'Next notice' : 'Dismiss' }}
      </AppButton>
    </div>
    <PhoneRequests />
  </section>
</template>

<style scoped>
section .strip {
  margin: 0 8px 6px;
  padding: 3px 4px 3px 10px;
  border-radius: 7px;
  background: #1b3354;
  font-size: 13px;
}
section .warning {
  background: var(--bad);
  color: #12151d;
  font-weight: 600;
}
.strip > :not(.text) {
  flex: none;
}
button {
  color: var(--ink);
}
.text {
  overflow-wrap: anywhere;
  user-select: text;
}
.compact .strip {
  margin: 0 6px 4px;
  font-size: 12px;
  line-height: 1.2;
}
.compact .strip > button {
  max-width: 30%;
}
</style>
