<script setup lang="ts">
import { Flag } from '@lucide/vue'
import type { SoloView } from '@shared/solo'
import { computed } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { play } from './moves'
import { readingOf } from './reading'

defineProps<{ game: SoloView }>()
defineEmits<{ giveUp: [] }>()
const store = useConsole()
/** An open dialog shows the refusal itself. */
const refusal = computed(() => (store.panel || store.view.workshop?.importing ? null : store.remark))
const reading = computed(() => {
  const { scene } = store.view.board
  return scene.kind === 'solo' ? readingOf(scene) : ''
})
</script>

<template>
  <section class="app-panel prompt" aria-label="Next step">
    <div class="inline">
      <h2 class="one-line" aria-live="polite">{{ game.prompt.heading }}</h2>
      <AppButton
        v-if="game.playing"
        class="push no-shrink"
        tone="quiet"
        size="small"
        :icon="Flag"
        chord="Ctrl+G"
        @press="$emit('giveUp')"
      >
        Give up
      </AppButton>
    </div>
    <p v-if="refusal" class="refusal one-line" role="alert" :title="refusal.text">{{ refusal.text }}</p>
    <p v-else>
      {{ isTouch ? game.prompt.detail.replace('Use the keys or the mouse.', 'Tap Start.') : game.prompt.detail }}
    </p>
    <p class="visually-hidden" aria-live="polite">{{ reading }}</p>
    <div class="inline actions">
      <AppButton
        v-for="{ label, key, move, primary, whyNot } in game.prompt.actions"
        :key="label"
        size="large"
        :tone="primary ? 'primary' : undefined"
        :chord="key"
        :why-not="whyNot"
        :data-repeats="move.type === 'erase' || undefined"
        @press="play(move)"
      >
        {{ label }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.prompt {
  position: relative;
  display: grid;
  grid-template: 28px auto 1fr / minmax(0, 1fr);
  gap: 2px;
  padding: 10px 10px 12px 16px;
  border-color: #ffc94a66;
  background: linear-gradient(#ffc94a14, transparent 60%), var(--panel);
}
h2 {
  color: var(--gold);
  font-size: 20px;
}
.prompt p {
  font-size: 15px;
}
.refusal {
  color: var(--bad);
  font-weight: 600;
}
.actions {
  align-self: end;
}
.actions > * {
  min-width: 140px;
}
.tablet .actions > * {
  flex-basis: 160px;
}
.touch .prompt {
  grid-template-rows: 44px minmax(22px, auto) 1fr;
  gap: 4px;
  padding-top: 2px;
}
.compact .prompt {
  grid-template-rows: 44px minmax(34px, auto) 1fr;
  gap: 0;
  padding: 0 6px 6px 8px;
}
.compact h2 {
  font-size: 17px;
}
.compact .prompt p {
  font-size: 13px;
  line-height: 1.25;
  white-space: normal;
}
.compact .actions {
  gap: 5px;
}
.compact .actions > * {
  flex: auto;
  min-width: 0;
  padding: 0 6px;
  font-size: 14px;
}
</style>
