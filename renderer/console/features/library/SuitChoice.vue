<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { PUZZLE_USES, USE_NAMES, type PuzzleUse } from '@shared/puzzles'
import { computed } from 'vue'
import IconButton from '../../ui/IconButton.vue'

const props = defineProps<{ guessed: PuzzleUse[] }>()
/** Null means that the uses are worked out from the puzzle's letters. */
const chosen = defineModel<PuzzleUse[] | null>({ required: true })
const shown = computed(() => chosen.value ?? props.guessed)

function toggle(toggled: PuzzleUse): void {
  chosen.value = PUZZLE_USES.filter((use) => shown.value.includes(use) !== (use === toggled))
}
</script>

<template>
  <div class="inline gap-4 suits" role="group" aria-label="Rounds it suits">
    <label v-for="use in PUZZLE_USES" :key="use" class="option-card">
      <input type="checkbox" :checked="shown.includes(use)" @change="toggle(use)" />
      {{ USE_NAMES[use] }}
    </label>
    <IconButton
      v-if="chosen && chosen.join() !== guessed.join()"
      :icon="RotateCcw"
      label="Let its letters decide"
      @press="chosen = null"
    />
  </div>
</template>

<style scoped>
.option-card {
  flex: 1 1 auto;
  gap: 4px;
  height: 28px;
  padding: 0 5px;
  font-size: 12.5px;
  white-space: nowrap;
}
.suits .app-button {
  flex: none;
  padding: 0 4px;
}
</style>
