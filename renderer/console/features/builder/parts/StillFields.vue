<script setup lang="ts">
import type { Asset } from '@shared/assets'
import { MAX_PICTURES, type StillSlide } from '@shared/slides'
import { computed } from 'vue'
import AssetField from '../../../ui/AssetField.vue'
import LongTextField from '../fields/LongTextField.vue'
import TextField from '../fields/TextField.vue'

const props = defineProps<{ slide: StillSlide }>()
const emit = defineEmits<{ change: [what: string, changes: Partial<StillSlide>] }>()
const pictures = computed(() => props.slide.pictures ?? [])

function put(index: number, picture?: Asset): void {
  const next = pictures.value.toSpliced(index, 1, ...(picture ? [picture] : []))
  emit('change', 'pictures', { pictures: next.length > 0 ? next : undefined })
}
</script>

<template>
  <label class="stacked gap-4 field">
    Heading
    <TextField :value="slide.heading" @commit="emit('change', 'heading', { heading: $event })" />
  </label>
  <label class="stacked gap-4 field">
    Text
    <LongTextField :value="slide.text ?? ''" @commit="emit('change', 'text', { text: $event.trim() || undefined })" />
  </label>
  <AssetField
    v-for="index in Math.min(MAX_PICTURES, pictures.length + 1)"
    :key="index"
    kind="picture"
    :noun="pictures.length > 0 ? 'another picture' : 'a picture'"
    :asset="pictures[index - 1]"
    @change="put(index - 1, $event)"
  />
</template>
