<script setup lang="ts">
import type { Scene } from '@shared/board-view'
import { urlOf } from '@shared/media-url'
import { MAX_LABEL_LENGTH, type Segment, type Slide } from '@shared/show-parts'
import { stillOf } from '@shared/slide-view'
import { computed } from 'vue'
import AssetField from '../../../ui/AssetField.vue'
import { useDraft } from '../edits/draft'
import LongTextField from '../fields/LongTextField.vue'
import TickChip from '../fields/TickChip.vue'
import StagePreview from '../parts/StagePreview.vue'
import StillFields from '../parts/StillFields.vue'

const props = defineProps<{ segment: Slide }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
const { plan, t } = useDraft()
const scene = computed((): Scene => {
  const { id, video } = props.segment
  return { kind: 'slide', id, ...stillOf(props.segment, plan.value, t), video: video && urlOf(video) }
})

/** Its row in the rundown follows what is on it, until it is given a name of its own. */
function nameFor({ heading, video, howToPlay }: Slide): string {
  const words = howToPlay ? 'How to play' : (video?.name.replace(/\.\w+$/, '') ?? heading)
  return [...words.trim()].slice(0, MAX_LABEL_LENGTH).join('').trim() || 'Slide'
}

function set(what: string, changes: Partial<Slide>): void {
  const { segment } = props
  const next = { ...segment, ...changes }
  emit(
    'put',
    `Change the ${what} of ${segment.name}`,
    segment.name === nameFor(segment) ? { ...next, name: nameFor(next) } : next,
  )
}
</script>

<template>
  <StagePreview class="preview" :scene="scene" />
  <StillFields v-if="!segment.howToPlay && !segment.video" :slide="segment" @change="set" />
  <div class="inline wraps gap-6">
    <AssetField
      v-if="!segment.howToPlay"
      :class="{ grow: segment.video }"
      kind="video"
      noun="a video"
      :asset="segment.video"
      @change="(video, seconds) => set('video', { video: video && { ...video, seconds } })"
    />
    <TickChip
      v-if="!segment.video"
      name="Show this show’s rules"
      :on="segment.howToPlay === true"
      @toggle="set('rules', { howToPlay: !segment.howToPlay || undefined })"
    />
  </div>
  <label class="field">
    Your script
    <LongTextField
      :value="segment.script ?? ''"
      placeholder="Only you see this."
      @commit="set('script', { script: $event.trim() || undefined })"
    />
  </label>
</template>

<style scoped>
.preview {
  align-self: center;
  max-width: 300px;
}
</style>
