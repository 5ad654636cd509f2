<script setup lang="ts">
import { Grid2x2Check, RefreshCw, Sparkles } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { ref, watch } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import TileDialog from './TileDialog.vue'
import ToolButton from './ToolButton.vue'

const props = defineProps<{ show: LiveView; hasTileButton?: boolean }>()
const store = useConsole()
const isTurning = ref(false)

// Undo cannot make the room forget an answer, so this tool asks for confirmation.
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
  <AppButton
    v-if="isTouch || hasTileButton"
    size="small"
    :icon="Grid2x2Check"
    :why-not="show.puzzle?.canTurnTiles ? null : 'No tile can be turned just now.'"
    @press="isTurning = true"
  >
    Turn a tile
  </AppButton>
  <ToolButton :tool="show.tools.swap" :icon="RefreshCw" />
  <AppButton
    size="small"
    :data-keeps-focus="isConfirming || undefined"
    :tone="isConfirming ? 'bad' : undefined"
    :icon="Sparkles"
    :why-not="show.tools.reveal.whyNot"
    @press="pressReveal"
  >
    {{ isConfirming ? 'Reveal to the room?' : show.tools.reveal.label }}
  </AppButton>
  <TileDialog v-if="isTurning && show.puzzle" :tiles="show.puzzle.tiles" @close="isTurning = false" />
</template>
