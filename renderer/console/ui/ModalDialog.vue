<script setup lang="ts">
import { X } from '@lucide/vue'
import { chordOf } from '@shared/keys'
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { isCompact, isTouch } from '../core/device'
import { useModalKeys } from '../core/keys'
import { blurFocused, strokeOf } from '../core/keystrokes'
import { useConsole } from '../core/store'
import AppButton from './AppButton.vue'

/** With an `anchor`, the dialog opens just above that element. */
const props = defineProps<{ heading: string; width: number; anchor?: HTMLElement | null }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const dialog = useTemplateRef('dialog')
useModalKeys(dialog)

function placement() {
  // A keyboard on the screen would cover a dialog that is low down.
  if (!props.anchor || isTouch.value || isCompact.value) return {}
  const { left, top } = props.anchor.getBoundingClientRect()
  const x = Math.min(left, innerWidth - props.width - 10)
  return { margin: '0', inset: `auto auto ${innerHeight - top + 8}px ${x}px`, maxHeight: `${top - 16}px` }
}

// A buzz does not close the dialog, since the host's next typed Y would then be a verdict.
const buzzed = computed(() => store.view.show?.seats.find(({ status }) => status === 'buzzed'))

/** Makes Enter submit when the browser would not: after a click on the dialog, or when a buzzer has taken the key. */
function submitOnEnter(event: KeyboardEvent): void {
  if (chordOf(strokeOf(event), store.view.buzzers.moved) !== 'Enter') return
  if (event.key !== 'Enter') return dialog.value?.querySelector('form')?.requestSubmit()
  if (event.target === dialog.value) dialog.value?.querySelector<HTMLElement>('[data-chord=Enter]')?.click()
}

onMounted(() => {
  store.remark = null
  dialog.value?.showModal()
})
onBeforeUnmount(() => {
  dialog.value?.close()
  // On the desk, Space must mean the next step, not the button that opened this.
  if (store.view.show) blurFocused()
})
</script>

<template>
  <dialog
    ref="dialog"
    tabindex="-1"
    :aria-label="heading"
    :style="{ width: `${width}px`, ...placement() }"
    @close="emit('close')"
    @keydown="submitOnEnter"
    @mousedown.self="isTouch || emit('close')"
    @click.self="isTouch && emit('close')"
  >
    <div class="sheet stacked">
      <div class="inline head">
        <h2 class="one-line" :title="heading">{{ heading }}</h2>
        <AppButton class="push no-shrink close" tone="quiet" size="small" :icon="X" chord="Esc" @press="emit('close')"
          >Close</AppButton
        >
      </div>
      <p v-if="buzzed" class="buzzed" role="alert">
        {{ buzzed.team?.player ?? buzzed.name }} has buzzed. Close this to rule on the answer.
      </p>
      <slot />
      <p v-if="store.remark" class="trouble" role="alert">{{ store.remark.text }}</p>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 20px);
  max-height: calc(100vh - 20px);
  padding: 0;
  border: 1px solid #4a5571;
  border-radius: 14px;
  background: var(--panel);
  color: inherit;
  box-shadow: 0 18px 60px #000c;
  outline: none;
}
dialog::backdrop {
  background: #05070bad;
}
.sheet {
  padding: 14px 18px 18px;
}
.sheet .buzzed {
  padding: 8px 12px;
  border-radius: 7px;
  background: var(--gold);
  color: #12151d;
  font-size: 16px;
  font-weight: 700;
}
h2 {
  font-size: 18px;
}
.touch dialog {
  max-height: calc(100dvh - 20px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
  overscroll-behavior: contain;
}
.compact dialog {
  max-width: calc(100vw - 8px - env(safe-area-inset-left) - env(safe-area-inset-right));
}
/* Stays clear of the buttons that open it, or a double tap would hit End show. */
.compact dialog.drawer {
  max-height: calc(100dvh - 56px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
  margin-bottom: calc(50px + env(safe-area-inset-bottom));
}
/* A dialog opens with the focus here. */
.touch .close {
  outline: none;
}
/* The heading and a refusal stay in sight, and what is between them scrolls. */
.compact .sheet {
  gap: 8px;
  padding: 4px 10px 10px;
}
.compact .head {
  position: sticky;
  z-index: 2;
  top: 0;
  background: var(--panel);
}
.compact .sheet > .trouble {
  position: sticky;
  z-index: 2;
  bottom: 0;
  padding: 6px 0;
  background: var(--panel);
}
</style>
