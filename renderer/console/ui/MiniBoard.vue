<script setup lang="ts">
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import { computed } from 'vue'

/** It takes its parent's width. Without `rows` it is an empty board. */
const props = defineProps<{ rows?: string[] }>()

const cells = computed(() =>
  ROW_LENGTHS.flatMap((length, row) => {
    const characters = [...(props.rows?.[row] ?? '')]
    return Array.from({ length }, (_, offset) => {
      const column = offset + (BOARD_COLUMNS - length) / 2
      return { area: `${row + 1} / ${column + 1}`, character: characters[column]?.trim() ?? '' }
    })
  }),
)
const spoken = computed(() => props.rows?.flatMap((row) => row.trim() || []).join(' / ') || 'empty')
</script>

<template>
  <div class="mini-board" role="img" :aria-label="`Board: ${spoken}`">
    <div class="tiles">
      <span v-for="{ area, character } in cells" :key="area" :class="{ used: character }" :style="{ gridArea: area }">{{
        character
      }}</span>
    </div>
  </div>
</template>

<style scoped>
.mini-board {
  container-type: inline-size;
}
.tiles {
  display: grid;
  grid-template: repeat(4, 8.2cqw) / repeat(14, minmax(0, 1fr));
  gap: max(1px, 0.5cqw);
  font-size: 4.9cqw;
  font-weight: 800;
  line-height: 1;
}
span {
  display: grid;
  place-items: center;
  border-radius: 0.6cqw;
  background: #0f5a4d;
}
.used {
  background: #f3f5fa;
  color: #10131a;
}
</style>
