<script setup lang="ts">
import type { Segment } from '@shared/show-parts'
import { computed } from 'vue'
import { useDraft } from '../edits/draft'
import SettingRow from '../fields/SettingRow.vue'
import TickChip from '../fields/TickChip.vue'

const props = defineProps<{ segment: Segment & { kind: 'break' } }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
const { plan } = useDraft()
const slides = computed(() => plan.value.rundown.filter((each) => each.kind === 'slide' && !each.video))
const isLooped = (id: string): boolean => props.segment.loop?.includes(id) ?? false

function toggle(toggled: string): void {
  const loop = slides.value.map(({ id }) => id).filter((id) => isLooped(id) !== (id === toggled))
  emit('put', `Change the slides of ${props.segment.name}`, {
    ...props.segment,
    loop: loop.length > 0 ? loop : undefined,
  })
}
</script>

<template>
  <SettingRow v-if="slides.length > 0" name="Loop slides" line="They take turns with the scores, beside any countdown.">
    <TickChip v-for="{ id, name } in slides" :key="id" :name="name" :on="isLooped(id)" @toggle="toggle(id)" />
  </SettingRow>
</template>
