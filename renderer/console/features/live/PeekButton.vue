<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { onUnmounted } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const store = useConsole()

// Not read from the view, which over a network may arrive after the finger has lifted.
let isHeld = false
function peek(on: boolean): void {
  const isPeeking = isHeld || store.view.mask === 'peeking'
  isHeld = on
  if (isPeeking !== on) void store.send({ type: 'peek', on })
}
onUnmounted(() => isHeld && peek(false))
</script>

<template>
  <AppButton
    v-if="store.view.mask === 'on' || store.view.mask === 'peeking'"
    class="peek"
    size="small"
    chord="Ctrl+E"
    data-keeps-focus
    :icon="Eye"
    :aria-pressed="store.view.mask === 'peeking'"
    @pointerdown="peek(true)"
    @pointerup="peek(false)"
    @pointerleave="peek(false)"
    @pointercancel="peek(false)"
    @contextmenu.prevent
    @keydown.space.enter="peek(true)"
    @keyup="peek(false)"
    @blur="peek(false)"
  >
    <slot>Hold to peek</slot>
  </AppButton>
</template>

<style scoped>
/* A finger that shifts a little is still holding. */
.peek {
  touch-action: none;
}
</style>
