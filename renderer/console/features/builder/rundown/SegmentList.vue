<script setup lang="ts">
import type { Finding } from '@shared/plan'
import type { Segment } from '@shared/show-parts'
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import { useDraft } from '../edits/draft'
import { isFixed } from '../edits/rundown'
import SegmentRow from './SegmentRow.vue'

const props = defineProps<{ selected?: Segment; findings: Finding[] }>()
/** `move` and `remove` are about the selected segment. */
const emit = defineEmits<{ select: [id: string]; move: [to: number]; remove: [] }>()
const { plan } = useDraft()
const list = useTemplateRef('list')

const at = computed(() => plan.value.rundown.findIndex(({ id }) => id === props.selected?.id))
watchPostEffect(() => list.value?.children[at.value]?.scrollIntoView({ block: 'nearest' }))

function onKeyDown(event: KeyboardEvent): void {
  const { rundown } = plan.value
  const to = { ArrowUp: at.value - 1, ArrowDown: at.value + 1, Home: 0, End: rundown.length - 1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  if (event.shiftKey || event.altKey) emit('move', to)
  else if (rundown[to]) emit('select', rundown[to].id)
}

/** Where the dragged segment would land. Null while none is being dragged. */
const dropIndex = ref<number | null>(null)

function onDragOver(event: DragEvent, index: number): void {
  if (dropIndex.value === null) return
  event.preventDefault()
  dropIndex.value = Math.max(1, Math.min(index, plan.value.rundown.length - 2))
}

function onDrop(): void {
  if (dropIndex.value !== null) emit('move', dropIndex.value)
  dropIndex.value = null
}
</script>

<template>
  <ol
    ref="list"
    role="listbox"
    tabindex="0"
    aria-label="Segments"
    :aria-activedescendant="at < 0 ? undefined : `segment-${at}`"
    @keydown="onKeyDown"
    @keydown.delete="$event.repeat || emit('remove')"
    @drop="onDrop"
    @dragend="dropIndex = null"
  >
    <SegmentRow
      v-for="(segment, index) in plan.rundown"
      :id="`segment-${index}`"
      :key="segment.id"
      :class="{ above: index === dropIndex && index < at, below: index === dropIndex && index > at }"
      role="option"
      :aria-selected="index === at"
      :draggable="!isFixed(segment)"
      :segment="segment"
      :finding="findings.find(({ part, about }) => part === 'rundown' && about === segment.id)"
      @mousedown="emit('select', segment.id)"
      @dragstart="dropIndex = index"
      @dragenter="onDragOver($event, index)"
      @dragover="onDragOver($event, index)"
    />
  </ol>
</template>

<style scoped>
ol {
  padding: 4px 8px;
  overflow-y: auto;
  outline: 0;
  scroll-padding: 4px;
}
ol:focus-visible [aria-selected='true'] {
  outline: 2px solid #fff;
  outline-offset: -2px;
}
ol .above {
  box-shadow: 0 -2px var(--info);
}
ol .below {
  box-shadow: 0 2px var(--info);
}
</style>
