<script setup lang="ts">
import { GripVertical, Pin } from '@lucide/vue'
import type { Finding } from '@shared/plan'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { computed } from 'vue'
import { useDraft } from '../edits/draft'
import { isFixed } from '../edits/rundown'
import { SEGMENT_KINDS, type SegmentKind } from '../edits/segment-kinds'
import FindingMark from '../parts/FindingMark.vue'
import SegmentIcon from '../parts/SegmentIcon.vue'

const props = defineProps<{ segment: Segment; finding?: Finding }>()
const { money } = useDraft()

const kind = computed((): SegmentKind<Segment> => SEGMENT_KINDS[props.segment.kind])
const detail = computed(() => kind.value.summary?.(props.segment, money) ?? '')
const pinned = computed(() => {
  const pin = hasPuzzle(props.segment) && props.segment.pin
  if (!pin) return null
  return pin.sealed ? 'Pinned, and sealed' : pin.answer.replaceAll('\n', ' ')
})
</script>

<template>
  <li class="hoverable" :class="{ played: hasPuzzle(segment) }">
    <GripVertical :class="['grip', { fixed: isFixed(segment) }]" :size="14" />
    <span class="inline name">
      <SegmentIcon :kind="segment.kind" />
      <span class="one-line" :title="segment.name">{{ segment.name }}</span>
      <FindingMark :finding="finding" />
    </span>
    <template v-if="hasPuzzle(segment)">
      <span class="aside one-line" :title="detail">{{ detail }}</span>
      <span v-if="pinned !== null" class="inline pin">
        <Pin :size="13" />
        <span class="one-line" :title="pinned">{{ pinned }}</span>
      </span>
      <span v-else class="aside">Left to the draw</span>
    </template>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 14px minmax(0, 5fr) minmax(0, 4fr) minmax(0, 7fr);
  align-items: center;
  gap: 8px;
  height: 32px;
  padding: 0 8px 0 4px;
  border-radius: 6px;
  color: var(--soft);
  cursor: pointer;
}
.played {
  color: var(--ink);
}
.played .name {
  font-weight: 600;
}
li:not(.played) .name {
  grid-column: 2 / -1;
}
li[aria-selected='true'] {
  background: #ffc94a24;
  box-shadow: inset 3px 0 var(--gold);
  color: var(--ink);
}
.grip {
  color: #66728f;
  cursor: grab;
}
.fixed {
  visibility: hidden;
}
.pin {
  gap: 5px;
  font-size: 13px;
}
.pin svg {
  flex: none;
  color: var(--gold);
}
@container (width < 900px) {
  li {
    grid-template-columns: 14px minmax(0, 6fr) minmax(0, 5fr) minmax(0, 6fr);
  }
}
.touch li {
  min-height: 44px;
}
</style>
