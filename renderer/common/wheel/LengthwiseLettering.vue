<script setup lang="ts">
import { charactersOf } from '@shared/names'
import { computed } from 'vue'
import { LETTERING_RADIUS } from './shapes'

/** Two lines stop sooner than one, since the wedge narrows. */
const ONE_LINE = { size: 58, length: 310 }
const TWO_LINES = { size: 38, length: 280 }
const SHORT_LINE_EMS = 7
const NARROW = /[I\s\p{P}]/u
const WIDE = /[MW\p{ExtPict}\p{RI}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u

const props = defineProps<{ words: string; top: number }>()

/** A rough width, to which the line is then fitted exactly. */
const emsOf = (text: string): number =>
  charactersOf(text).reduce((sum, glyph) => sum + (WIDE.test(glyph) ? 1 : NARROW.test(glyph) ? 0.3 : 0.7), 0)

const lines = computed(() => {
  const text = props.words.toUpperCase()
  const widest = (texts: string[]): number => Math.max(...texts.map(emsOf))
  const splits = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)])
  const texts = (emsOf(text) > SHORT_LINE_EMS && splits.sort((a, b) => widest(a) - widest(b))[0]) || [text]
  const room = texts.length === 1 ? ONE_LINE : TWO_LINES
  const length = room.length - (LETTERING_RADIUS - props.top)
  const size = Math.min((room.size * props.top) / LETTERING_RADIUS, (1.3 * length) / widest(texts))
  return texts.map((line, index) => ({
    line,
    size,
    length: Math.min(length, emsOf(line) * size),
    baseline: size * (0.35 + 0.95 * (index - (texts.length - 1) / 2)),
  }))
})
</script>

<template>
  <g :transform="`translate(0 ${-top}) rotate(90)`" font-weight="900">
    <text
      v-for="({ line, size, length, baseline }, index) in lines"
      :key="index"
      :y="baseline"
      :font-size="size"
      :textLength="length"
      lengthAdjust="spacingAndGlyphs"
      >{{ line }}</text
    >
  </g>
</template>
