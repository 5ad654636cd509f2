<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useConsole } from '../store'
import DeskButton from '../ui/DeskButton.vue'

const store = useConsole()

/** These stand until their cause is gone. */
const warnings = computed(() => {
  const { show, screens } = store.view
  if (!show) return []
  return [
    show.saveProblem &&
      `The show is not being saved: ${show.saveProblem}. Play on; it is saved in full once that is mended.`,
    screens.board === 'unplugged' &&
      'The projector is unplugged. Plug it back in, and the board returns to it by itself.',
    !screens.focused && 'Neither window has the focus, so buzzers and keys will not work. Click anywhere here.',
  ].filter((warning) => typeof warning === 'string')
})
const notice = computed(() => store.view.notices[0])
</script>

<template>
  <section aria-label="Warnings">
    <p v-if="warnings.length > 0" class="strip warning" role="alert">
      <TriangleAlert :size="16" aria-hidden="true" />{{ warnings.join(' ') }}
    </p>
    <div v-if="notice" class="strip" role="status">
      <Info :size="16" aria-hidden="true" />
      <p class="text">{{ notice.text }}</p>
      <DeskButton class="push" size="small" @press="store.send({ type: 'dismiss-notice', id: notice.id })">
        {{ store.view.notices.length > 1 ? 'Next notice' : 'Dismiss' }}
      </DeskButton>
    </div>
  </section>
</template>

<style scoped>
section .strip {
  display: flex;
  align-items: center;
  gap: 8px;
  margin: 0 8px 6px;
  padding: 3px 4px 3px 10px;
  border-radius: 7px;
  background: #1b3354;
  font-size: 13px;
}
section .warning {
  background: var(--bad);
  color: #12151d;
  font-weight: 650;
}
.strip > :not(.text) {
  flex: none;
}
.text {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
