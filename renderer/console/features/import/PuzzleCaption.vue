<script setup lang="ts">
import { Lightbulb, StickyNote } from '@lucide/vue'
import type { HintAndNote } from '@shared/puzzles'

defineProps<{ puzzle?: HintAndNote & { category: string } }>()
</script>

<template>
  <span class="caption">
    <span class="one-line" :title="puzzle?.category">{{ puzzle?.category }}</span>
    <span v-if="puzzle?.hint || puzzle?.note" class="inline gap-4 more">
      <component
        :is="puzzle.hint ? Lightbulb : StickyNote"
        :size="12"
        :aria-label="puzzle.hint ? 'Hint' : 'Note'"
        role="img"
      />
      <span class="one-line" :title="puzzle.hint || puzzle.note">{{ puzzle.hint || puzzle.note }}</span>
    </span>
  </span>
</template>

<style scoped>
.caption {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding-top: 3px;
  color: var(--soft);
  font-size: 12px;
  text-align: center;
}
.more {
  justify-content: center;
  color: var(--info);
}
svg {
  flex: none;
}
</style>
