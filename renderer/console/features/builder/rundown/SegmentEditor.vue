<script setup lang="ts">
import { ArrowDown, ArrowUp, Trash2 } from '@lucide/vue'
import type { Segment } from '@shared/show-parts'
import { computed, type Component } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import { withSegment } from '../edits/rundown'
import { SEGMENT_KINDS } from '../edits/segment-kinds'
import TextField from '../fields/TextField.vue'
import { whyItCannotPass, whyItStays } from './limits'
import LoopFields from './LoopFields.vue'
import PinEditor from './PinEditor.vue'
import RoundFields from './RoundFields.vue'
import SlideFields from './SlideFields.vue'
import SweepFields from './SweepFields.vue'
import WorthField from './WorthField.vue'

const FIELDS: Record<Segment['kind'], Component[]> = {
  title: [],
  'toss-up': [WorthField, SweepFields, PinEditor],
  round: [RoundFields, PinEditor],
  everyone: [WorthField, PinEditor],
  break: [LoopFields],
  slide: [SlideFields],
  interviews: [],
  bonus: [PinEditor],
  recap: [],
  finale: [],
}

const props = defineProps<{ segment: Segment }>()
const emit = defineEmits<{ move: [to: number]; remove: [] }>()
const { plan, change } = useDraft()

const at = computed(() => plan.value.rundown.findIndex(({ id }) => id === props.segment.id))
const put = (label: string, segment: Segment) => change(label, withSegment(plan.value, segment))
</script>

<template>
  <section class="app-panel stacked segment-editor" aria-label="Selected segment">
    <div class="inline moves">
      <AppButton
        size="small"
        data-repeats
        aria-label="Move up"
        aria-keyshortcuts="Shift+ArrowUp"
        :icon="ArrowUp"
        :why-not="whyItCannotPass(segment, plan.rundown[at - 1])"
        @press="emit('move', at - 1)"
      >
        Up
      </AppButton>
      <AppButton
        size="small"
        data-repeats
        aria-label="Move down"
        aria-keyshortcuts="Shift+ArrowDown"
        :icon="ArrowDown"
        :why-not="whyItCannotPass(segment, plan.rundown[at + 1])"
        @press="emit('move', at + 1)"
      >
        Down
      </AppButton>
      <AppButton class="push" size="small" :icon="Trash2" :why-not="whyItStays(segment)" @press="emit('remove')">
        Remove
      </AppButton>
    </div>
    <div :key="segment.id" class="stacked fields">
      <p class="aside">
        <strong>{{ SEGMENT_KINDS[segment.kind].name }}.</strong> {{ SEGMENT_KINDS[segment.kind].purpose }}
      </p>
      <label class="field">
        Name
        <TextField :value="segment.name" @commit="put(`Rename ${segment.name}`, { ...segment, name: $event })" />
      </label>
      <component :is="part" v-for="(part, index) in FIELDS[segment.kind]" :key="index" :segment="segment" @put="put" />
    </div>
    <p class="aside hint for-keys">Drag a row to move it, or press Shift with ↑ ↓.</p>
  </section>
</template>

<style scoped>
.segment-editor {
  gap: 0;
}
.moves {
  gap: 4px;
  padding: 8px;
  border-bottom: 1px solid var(--raised);
}
.fields {
  flex: 1;
  gap: 10px;
  padding: 10px 14px 4px;
  overflow-y: auto;
}
strong {
  color: var(--ink);
}
.fields :deep(.field) {
  display: grid;
  grid-template-columns: 70px minmax(0, 1fr);
  align-items: center;
  font-weight: 600;
}
.fields :deep(.field > *) {
  font-weight: 400;
}
.hint {
  padding: 6px 14px 10px;
  font-size: 12px;
}
</style>
