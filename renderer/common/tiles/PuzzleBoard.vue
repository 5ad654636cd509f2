<script setup lang="ts">
import type { Tile } from '@shared/board-view'
import { computed } from 'vue'
import { useTranslator } from '../translator'
import { CELLS, columnOf, rowOf, spell } from './grid'
import type { TileMotions } from './motion'
import MovingTile from './MovingTile.vue'
import PuzzleFrame from './PuzzleFrame.vue'
import PuzzleTile from './PuzzleTile.vue'

const props = defineProps<{ tiles: Tile[]; motions?: TileMotions; sweeping: boolean }>()
const t = useTranslator()

const characters = computed(() => new Map(props.tiles.map((tile) => [tile.index, tile.shown ? tile.character : ''])))
const isTurning = (index: number) => (props.motions?.get(index)?.kind ?? 'enter') !== 'enter'
const cellOf = (index: number) => `grid-area: ${rowOf(index) + 1} / ${columnOf(index) + 1}`
</script>

<template>
  <div class="puzzle-board" role="img" :aria-label="t('spoken.puzzle', { tiles: spell(tiles) })">
    <PuzzleFrame class="frame" />
    <div class="tiles">
      <PuzzleTile
        v-for="index in CELLS"
        :key="index"
        :character="isTurning(index) ? '' : characters.get(index)"
        :style="cellOf(index)"
      />
    </div>
    <div class="tiles">
      <MovingTile
        v-for="[index, motion] in motions"
        :key="`${motion.kind} ${index}`"
        :character="characters.get(index) ?? ''"
        :motion="motion"
        :style="cellOf(index)"
      />
      <slot />
    </div>
    <div v-if="sweeping" class="sweep" />
  </div>
</template>

<style scoped>
.puzzle-board {
  position: relative;
  box-sizing: border-box;
  width: 1542px;
  height: 599px;
  will-change: opacity;
}

.frame,
.tiles,
.sweep {
  position: absolute;
  top: 39px;
  left: 39px;
  width: 1464px;
  height: 521px;
}

.tiles {
  display: grid;
  grid-template: repeat(4, 125px) / repeat(14, 99px);
  gap: 7px 6px;
}

.sweep {
  overflow: clip;
}

.sweep::after {
  content: '';
  position: absolute;
  inset: 0 auto 0 -420px;
  width: 420px;
  background: linear-gradient(100deg, transparent 18%, #fff6d6d0 50%, transparent 82%);
  animation: sweep 1100ms linear;
}

@keyframes sweep {
  to {
    transform: translateX(1884px);
  }
}
</style>
