<script setup lang="ts">
import type { Tile } from '@shared/board-parts'
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import { useTranslator } from '../../common/translator'
import { characterOn, wordsOf, type Draft } from '../../common/tiles/draft'
import { ROW_HEIGHT, tileWidth, WORD_GAP } from './tile-size'

const props = defineProps<{ tiles: Tile[]; draft: Draft; cursor?: Tile }>()
const t = useTranslator()

const words = computed(() => wordsOf(props.tiles))

const box = useTemplateRef('box')
const room = shallowRef({ width: 0, height: 0 })
const resizes = new ResizeObserver(([entry]) => entry && (room.value = entry.contentRect))
onMounted(() => box.value && resizes.observe(box.value))
onUnmounted(() => resizes.disconnect())

const sizes = computed(() => {
  const lengths = words.value.map(({ length }) => length)
  return { '--tile': `${tileWidth(lengths, room.value)}px`, '--row': ROW_HEIGHT, '--word-gap': WORD_GAP }
})

const spoken = computed(() => {
  const spell = (word: Tile[]) => word.map((tile) => characterOn(tile, props.draft) ?? t('guest.blank')).join(', ')
  return words.value.map((word, index) => t('guest.word', { number: index + 1, tiles: spell(word) })).join(' ')
})
</script>

<!-- The board's rows are not kept: whole words wrap, at the largest size that fits. -->
<template>
  <div ref="box" class="puzzle" role="img" :aria-label="spoken" :style="sizes">
    <div v-for="word in words" :key="word[0]?.index" class="word">
      <span
        v-for="tile in word"
        :key="tile.index"
        class="tile"
        :class="{ shown: tile.shown, cursor: tile.index === cursor?.index }"
        :data-tile="tile.index"
        >{{ characterOn(tile, draft) }}</span
      >
    </div>
  </div>
</template>

<style scoped>
.puzzle {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  column-gap: calc(var(--tile) * var(--word-gap));
  contain: size;
}

.word {
  display: flex;
  align-items: center;
  height: calc(var(--tile) * var(--row));
}

.tile {
  display: grid;
  place-content: center;
  width: calc(var(--tile) * 0.92);
  height: calc(var(--tile) * 1.2);
  margin-inline: calc(var(--tile) * 0.04);
  border-radius: calc(var(--tile) * 0.11);
  background: var(--shade);
  box-shadow: inset 0 0 0 max(1px, var(--tile) * 0.04) var(--ink-soft);
  color: var(--accent);
  font-size: calc(var(--tile) * 0.69);
  line-height: 1;
}

.shown {
  background: var(--tile-face);
  box-shadow: none;
  color: #07070c;
  animation: turn 260ms ease-out;
}

.cursor {
  background: var(--accent);
  box-shadow:
    inset 0 0 0 2px #fff,
    0 0 calc(var(--tile) * 0.4) var(--accent);
  color: var(--accent-ink);
}

@keyframes turn {
  from {
    transform: scaleX(0);
  }
}
</style>
