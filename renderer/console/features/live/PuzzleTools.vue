<script setup lang="ts">
import { Grid2x2Check, RefreshCw, Sparkles } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { ref, watch } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import DeskButton from '../../ui/DeskButton.vue'
import TileDialog from './TileDialog.vue'
import ToolButton from './ToolButton.vue'

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
const isTurning = ref(false)

// Undo cannot make a room forget an answer, so this alone asks twice.
const isConfirming = ref(false)
function pressReveal(): void {
  if (isConfirming.value) void store.step(props.show.tools.reveal.command)
  isConfirming.value = !isConfirming.value
}
watch(isConfirming, (_now, _before, onCleanup) => {
  const timer = setTimeout(() => (isConfirming.value = false), 4000)
  onCleanup(() => clearTimeout(timer))
})
watch(
  () => props.show.step,
  () => (isConfirming.value = isTurning.value = false),
)
</script>

<template>
  <DeskButton
    v-if="isTouch"
    size="small"
    :icon="Grid2x2Check"
    :why-not="show.puzzle?.canTurnTiles ? null : 'No tile can be turned just now.'"
    @press="isTurning = true"
  >
    Turn a tile
  </DeskButton>
  <ToolButton :tool="show.tools.swap" :icon="RefreshCw" />
  <DeskButton
    size="small"
    :data-keeps-focus="isConfirming || undefined"
    :tone="isConfirming ? 'bad' : undefined"
    :icon="Sparkles"
    :why-not="show.tools.reveal.whyNot"
    @press="pressReveal"
  >
    {{ isConfirming ? 'Reveal to the room?' : show.tools.reveal.label }}
  </DeskButton>
  <TileDialog v-if="isTurning && show.puzzle" :tiles="show.puzzle.tiles" @close="isTurning = false" />
</template>
