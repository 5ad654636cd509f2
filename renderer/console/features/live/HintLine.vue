<script setup lang="ts">
import { Lightbulb, StickyNote } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import type { DeskPuzzle } from '@shared/desk-view'
import ToolButton from './ToolButton.vue'

defineProps<{ puzzle: DeskPuzzle; tool: LiveView['tools']['hint'] }>()
</script>

<template>
  <div class="inline aside hint-line">
    <template v-if="puzzle.hint">
      <ToolButton v-if="!puzzle.hint.isShown" class="no-shrink" :tool="tool" :icon="Lightbulb" />
      <span v-else class="inline gap-4 no-shrink"><Lightbulb :size="14" />On the board:</span>
      <p :title="puzzle.hint.text ?? undefined" class="one-line">{{ puzzle.hint.text }}</p>
    </template>
    <template v-if="puzzle.note">
      <StickyNote class="no-shrink" :size="14" role="img" aria-label="Your note" />
      <p class="one-line note" :title="puzzle.note">{{ puzzle.note }}</p>
    </template>
  </div>
</template>

<style scoped>
p {
  flex: 1 1 0;
  max-width: max-content;
}
</style>
