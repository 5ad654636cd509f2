<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { onUnmounted } from 'vue'
import { useConsole } from '../../core/store'
import DeskButton from '../../ui/DeskButton.vue'

const store = useConsole()

// Not read from the view, which over a network can still be on its way when the finger lifts.
let isHeld = false
function peek(on: boolean): void {
  const isPeeking = isHeld || store.view.mask === 'peeking'
  isHeld = on
  if (isPeeking !== on) void store.send({ type: 'peek', on })
}
onUnmounted(() => isHeld && peek(false))
</script>

<template>
  <DeskButton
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
  </DeskButton>
</template>

<style scoped>
/* A finger that shifts a little is still holding. */
.peek {
  touch-action: none;
}
</style>
