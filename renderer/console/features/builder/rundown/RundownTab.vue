<script setup lang="ts">
import type { Finding } from '@shared/plan'
import { computed } from 'vue'
import { useConsole } from '../../../core/store'
import { useDraft } from '../edits/draft'
import { addSegment, freeId, moveSegment, removeSegment, type AddedKind } from '../edits/rundown'
import { SEGMENT_KINDS } from '../edits/segment-kinds'
import AddBar from './AddBar.vue'
import { whyItStays } from './limits'
import RundownTools from './RundownTools.vue'
import SegmentEditor from './SegmentEditor.vue'
import SegmentList from './SegmentList.vue'

defineProps<{ findings: Finding[] }>()
const selectedId = defineModel<string>({ required: true })
const store = useConsole()
const { plan, change } = useDraft()

const selected = computed(() => plan.value.rundown.find(({ id }) => id === selectedId.value) ?? plan.value.rundown[0])

function add(kind: AddedKind): void {
  const id = freeId(plan.value.rundown, kind)
  const label = `Add ${kind === 'interviews' ? '' : 'a '}${SEGMENT_KINDS[kind].name.toLowerCase()}`
  if (change(label, addSegment(plan.value, kind, selected.value?.id ?? ''))) selectedId.value = id
}

function move(to: number): void {
  if (!selected.value) return
  const { id, name } = selected.value
  change(`Move ${name}`, moveSegment(plan.value, id, to))
}

function remove(): void {
  if (!selected.value) return
  const refusal = whyItStays(selected.value)
  if (refusal) return store.remarkOn(refusal)
  const { id, name } = selected.value
  const next = plan.value.rundown[plan.value.rundown.indexOf(selected.value) + 1]
  if (change(`Remove ${name}`, removeSegment(plan.value, id))) selectedId.value = next?.id ?? ''
}
</script>

<template>
  <div class="rundown">
    <section class="app-panel order" aria-label="Running order">
      <AddBar @add="add" />
      <SegmentList
        :selected="selected"
        :findings="findings"
        @select="selectedId = $event"
        @move="move"
        @remove="remove"
      />
      <RundownTools />
    </section>
    <SegmentEditor v-if="selected" :segment="selected" @move="move" @remove="remove" />
  </div>
</template>

<style scoped>
.rundown {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 36cqw, 460px);
  gap: 8px;
}
.order {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
</style>
