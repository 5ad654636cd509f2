<script setup lang="ts">
import type { Tile } from '@shared/board-parts'
import { onMounted, onUnmounted, ref, useId, useTemplateRef } from 'vue'
import { useTranslator } from '../../common/translator'
import { cursorOf, pick, step, type Draft } from '../../common/tiles/draft'
import { KeyReader, PADDING } from './key-reader'
import PuzzleTiles from './PuzzleTiles.vue'

const props = defineProps<{ tiles: Tile[] }>()
const draft = defineModel<Draft>({ required: true })
const isTyping = defineModel<boolean>('isTyping', { required: true })
const t = useTranslator()

const id = useId()
const box = useTemplateRef('box')
const field = useTemplateRef('field')
let reader = new KeyReader()

/** The field is never written to in mid-word, which would make a keyboard repeat or drop letters. */
function startAfresh(next = draft.value) {
  draft.value = next
  reader = new KeyReader()
  if (field.value) field.value.value = PADDING
}

function keepCaretAtEnd() {
  const input = field.value
  if (input && input === document.activeElement && input.selectionStart !== input.value.length)
    input.setSelectionRange(input.value.length, input.value.length)
}

function readField() {
  draft.value = reader.read(field.value?.value ?? '', draft.value, props.tiles)
}

/** Tiles can be narrower than a finger, so a tap goes to the nearest that can be typed in. */
function nearestHidden({ clientX, clientY }: MouseEvent): Tile | undefined {
  const distanceTo = ({ index }: Tile): number => {
    const rect = box.value?.querySelector(`[data-tile="${index}"]`)?.getBoundingClientRect() ?? new DOMRect()
    return Math.hypot(rect.x + rect.width / 2 - clientX, rect.y + rect.height / 2 - clientY)
  }
  return props.tiles.filter(({ shown }) => !shown).sort((a, b) => distanceTo(a) - distanceTo(b))[0]
}

const wasTyping = ref(false)

/** The tap that brings the keyboard up on an empty answer starts at the beginning, wherever it lands. */
function onTap(event: MouseEvent) {
  const isStarting = !wasTyping.value && Object.keys(draft.value.typed).length === 0
  const tile = isStarting || event.detail === 0 ? undefined : nearestHidden(event)
  startAfresh(tile && pick(draft.value, tile))
}

onMounted(() => {
  startAfresh()
  document.addEventListener('selectionchange', keepCaretAtEnd)
})
onUnmounted(() => document.removeEventListener('selectionchange', keepCaretAtEnd))
defineExpose({ focus: () => field.value?.focus(), blur: () => field.value?.blur() })
</script>

<!-- A real field lies unseen under the tiles, so that every keyboard, and pasting, work as they always do. -->
<template>
  <div ref="box" class="answer">
    <input
      ref="field"
      :aria-label="t('guest.your-answer')"
      :aria-describedby="id"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="send"
      @input="readField"
      @pointerdown="wasTyping = isTyping"
      @click="onTap"
      @focus="isTyping = true"
      @blur="isTyping = false"
      @keydown.left.prevent="startAfresh(step(draft, tiles, -1))"
      @keydown.right.prevent="startAfresh(step(draft, tiles, 1))"
    />
    <PuzzleTiles
      :id="id"
      class="tiles"
      :tiles="tiles"
      :draft="draft"
      :cursor="isTyping ? cursorOf(draft, tiles) : undefined"
    />
  </div>
</template>

<style scoped>
.answer {
  position: relative;
}

input,
.tiles {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

/* An iPhone zooms in on a smaller font, and offers no Paste in a field that is wholly transparent. */
input {
  outline: none;
  opacity: 0.01;
  color: transparent;
  caret-color: transparent;
  font-size: 16px;
  /* The padding takes no room, so a touch anywhere lands after it. */
  word-spacing: -0.25em;
  user-select: text;
}

.tiles {
  pointer-events: none;
}
</style>
