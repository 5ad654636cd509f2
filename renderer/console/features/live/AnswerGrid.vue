<script setup lang="ts">
import type { DeskPuzzle } from '@shared/desk-view'
import { BOARD_COLUMNS, ROW_LENGTHS } from '@shared/vocabulary'
import { computed, useTemplateRef } from 'vue'
import { isTouch } from '../../core/device'
import { useConsole } from '../../core/store'
import { tileName, wordsOf } from './tiles'

const props = defineProps<{ puzzle: DeskPuzzle | null }>()
const store = useConsole()
const grid = useTemplateRef('grid')

const cells = computed(() =>
  ROW_LENGTHS.flatMap((length, row) =>
    Array.from({ length }, (_, offset) => {
      const column = offset + (BOARD_COLUMNS - length) / 2
      const index = row * BOARD_COLUMNS + column
      return { index, row: row + 1, column: column + 1, tile: props.puzzle?.tiles.find((tile) => tile.index === index) }
    }),
  ),
)
const firstHidden = computed(() => props.puzzle?.tiles.find(({ shown }) => !shown)?.index)

/** For a screen reader: the words, with `_` only where the answer is masked. */
const spoken = computed(() =>
  wordsOf(props.puzzle?.tiles ?? [])
    .map((word) => word.map(({ character }) => character ?? '_').join(''))
    .join(' '),
)

/** The tiles are one Tab stop, and the arrows move among them. */
function move(by: number): void {
  const buttons = [...(grid.value?.querySelectorAll('button') ?? [])]
  buttons.at((buttons.findIndex((button) => button === document.activeElement) + by) % buttons.length)?.focus()
}
</script>

<template>
  <div class="frame">
    <div
      ref="grid"
      class="grid"
      role="figure"
      :aria-label="`Answer: ${spoken}`"
      @keydown.left="move(-1)"
      @keydown.right="move(1)"
    >
      <template v-for="{ index, row, column, tile } in cells" :key="index">
        <button
          v-if="tile && !tile.shown && puzzle?.canTurnTiles && !isTouch"
          class="cell hidden"
          :style="{ gridArea: `${row} / ${column}` }"
          :tabindex="index === firstHidden ? 0 : -1"
          :aria-label="tileName(index)"
          title="Turn this tile by hand"
          @click="store.step({ type: 'turn-tile', index })"
        >
          {{ tile.character }}
        </button>
        <span
          v-else
          :class="['cell', tile && (tile.shown ? 'shown' : 'hidden')]"
          :style="{ gridArea: `${row} / ${column}` }"
        >
          {{ tile?.character }}
        </span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  place-items: center;
  min-height: 0;
  container-type: size;
}
.grid {
  --width: min(100cqw / 14, 100cqh / 4 * 1.05);
  --height: min(100cqh / 4, var(--width) * 1.25);
  display: grid;
  grid-template: repeat(4, var(--height)) / repeat(14, var(--width));
  font-size: calc(min(var(--width), var(--height)) * 0.6);
}
.cell {
  display: grid;
  place-items: center;
  margin: 1.5px;
  border-radius: 4px;
  background: #1c2230;
  font-weight: 700;
  line-height: 1;
}
.shown {
  background: #f3f5fa;
  color: #10131a;
}
.hidden {
  background: #14315e;
  box-shadow: inset 0 0 0 1.5px #4f8de6;
  color: #b9d8ff;
}
:where(.mouse) button.hidden:hover {
  background: #24509a;
}
.compact .grid {
  --width: min(100cqw / 14, 100cqh / 4 * 1.5);
  --height: min(100cqh / 4, var(--width) * 1.5);
  font-size: calc(min(var(--width), var(--height)) * 0.72);
}
.compact .cell {
  margin: 1px;
  border-radius: 3px;
}
</style>
