<script setup lang="ts">
import type { WordDropScene } from '@shared/word-drop'
import type { Button } from '@shared/word-drop-commands'
import { computed, ref, useTemplateRef } from 'vue'
import BoardStage from '../../../board/stage/BoardStage.vue'
import { isDoubleTap } from '../../../common/double-taps'
import { useConsole } from '../../core/store'
import { play } from './moves'
import { Swipe } from './swipe'

const props = defineProps<{ scene: WordDropScene }>()
const store = useConsole()
const root = useTemplateRef('root')

const columns = computed(() => {
  const { page } = props.scene
  return page.name === 'play' && page.status === 'playing' ? page.well.width : null
})
const fallingId = computed(() => (props.scene.page.name === 'play' ? props.scene.page.well.falling?.id : undefined))
const isOverChoice = ref(false)
let swipe: Swipe | null = null
/** A swipe also fires a click, which must not choose from a menu that opened meanwhile. */
let beganInPlay = false
/** A double tap may move a letter and drop it, but never reaches the next letter. */
let tappedId: number | undefined

const wellBox = () => root.value?.querySelector('[data-well]')?.getBoundingClientRect()
const pressAll = (buttons: Button[] = []) =>
  buttons.forEach((button) => columns.value && play({ type: 'press', button }))

/** The stage takes no pointer events, so the element under the pointer is found by its bounding box. */
function dataAt({ x, y }: MouseEvent, name: 'choice' | 'by'): string | undefined {
  return [...(root.value?.querySelectorAll<HTMLElement>(`[data-${name}]`) ?? [])].find((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect()
    return x >= left && x < right && y >= top && y < bottom
  })?.dataset[name]
}

function onDown(event: PointerEvent): void {
  const box = wellBox()
  beganInPlay = columns.value !== null
  if (isDoubleTap() && tappedId !== fallingId.value) return
  tappedId = columns.value ? fallingId.value : undefined
  if (!box || !columns.value || !event.isPrimary || event.button !== 0) return
  root.value?.setPointerCapture(event.pointerId)
  swipe = new Swipe(event, box.width / columns.value)
}

function onMove(event: PointerEvent): void {
  if (swipe) return event.isPrimary ? pressAll(swipe.moveTo(event)) : undefined
  const id = dataAt(event, 'choice')
  isOverChoice.value = id !== undefined
  if (id && id !== props.scene.cursor && (event.movementX || event.movementY)) void play({ type: 'point', id })
}

function onUp(event: PointerEvent): void {
  const box = wellBox()
  if (!event.isPrimary) return
  pressAll(swipe?.endAt(event))
  if (swipe?.isTap && box && columns.value && event.x >= box.left && event.x < box.right)
    void play({ type: 'tap', column: Math.floor(((event.x - box.left) / box.width) * columns.value) })
  swipe = null
}

function onClick(event: MouseEvent): void {
  const [id, by] = [dataAt(event, 'choice'), dataAt(event, 'by')]
  if (!id || beganInPlay) return
  if (by) void play({ type: 'adjust', id, by: by === '1' ? 1 : -1 })
  else if (!isDoubleTap()) void play({ type: 'choose', id })
}
</script>

<template>
  <div
    ref="root"
    class="touch-stage"
    :class="{ pointing: isOverChoice && !columns }"
    aria-hidden="true"
    @pointerdown="onDown"
    @pointermove="onMove"
    @pointerup="onUp"
    @pointercancel="swipe = null"
    @click="onClick"
  >
    <BoardStage :view="store.view.board" :cues="store.cues" />
  </div>
</template>

<style scoped>
.touch-stage {
  contain: strict;
  border-radius: var(--radius);
  touch-action: none;
}
.pointing {
  cursor: pointer;
}
</style>
