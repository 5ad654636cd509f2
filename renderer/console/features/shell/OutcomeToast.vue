<script setup lang="ts">
import { CircleAlert, CircleCheck, Undo2, X } from '@lucide/vue'
import type { Outcome } from '@shared/workshop-view'
import { shallowRef, watch } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const SHOWN_MS = 7000

const props = defineProps<{ outcome: Outcome | null }>()
const store = useConsole()
const shown = shallowRef<Outcome | null>(null)

watch(
  () => props.outcome?.id,
  (_id, _before, onCleanup) => {
    shown.value = props.outcome
    if (props.outcome) store.remark = null
    if (props.outcome?.details.length) return
    const timer = setTimeout(() => (shown.value = null), SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  },
)
</script>

<template>
  <div v-if="store.remark && !store.panel" class="toast refusal" role="alert">
    <p class="inline"><CircleAlert :size="16" />{{ store.remark.text }}</p>
  </div>
  <div v-else-if="shown" class="toast" role="status">
    <div class="inline">
      <CircleCheck :size="16" />
      <p>{{ shown.text }}</p>
      <div class="inline push">
        <a v-if="shown.download" class="download" :href="shown.download.url" :download="shown.download.name"
          >Download</a
        >
        <AppButton v-if="shown.undoable" size="small" :icon="Undo2" @press="store.undoOrRedo('undo')">Undo</AppButton>
        <AppButton tone="quiet" size="small" :icon="X" aria-label="Dismiss" @press="shown = null" />
      </div>
    </div>
    <ul v-if="shown.details.length > 0" class="aside" tabindex="0" aria-label="Details">
      <li v-for="(detail, index) in shown.details" :key="index">{{ detail }}</li>
    </ul>
  </div>
</template>

<style scoped>
.download {
  color: var(--gold);
  font-weight: 700;
}
.toast {
  position: fixed;
  z-index: 5;
  bottom: 14px;
  left: 50%;
  width: max-content;
  max-width: min(620px, 56vw);
  padding: 6px 6px 6px 14px;
  border: 1px solid #4a5571;
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: 0 10px 36px #000b;
  overflow-wrap: anywhere;
  translate: -50%;
}
.toast .push,
svg {
  flex: none;
}
.inline > svg {
  color: var(--good);
}
.refusal {
  padding: 10px 14px;
  border-color: var(--bad);
  pointer-events: none;
}
.refusal .inline > svg {
  color: var(--bad);
}
.toast ul {
  max-height: 180px;
  margin: 2px 0 6px 24px;
  overflow-y: auto;
  user-select: text;
}
/* Clear of the buttons along the bottom. */
:is(.narrow, .compact) .toast {
  bottom: calc(72px + env(safe-area-inset-bottom));
  max-width: min(620px, 100vw - 24px);
}
</style>
