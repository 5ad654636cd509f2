<script setup lang="ts">
import { Plus } from '@lucide/vue'
import AppButton from '../../../ui/AppButton.vue'
import { isFixed, type AddedKind } from '../edits/rundown'
import { SEGMENT_KINDS } from '../edits/segment-kinds'

/** A recap comes with a lesson. */
const KINDS = (Object.keys(SEGMENT_KINDS) as AddedKind[]).filter((kind) => !isFixed({ kind }) && kind !== 'recap')

const emit = defineEmits<{ add: [kind: AddedKind] }>()
</script>

<template>
  <div class="inline add-bar">
    <AppButton
      v-for="kind in KINDS"
      :key="kind"
      size="small"
      data-repeats
      :icon="Plus"
      :aria-label="`Add ${SEGMENT_KINDS[kind].name}`"
      :title="kind === 'bonus' ? 'Goes in before the finale' : 'Goes in below the selected segment'"
      @press="emit('add', kind)"
    >
      {{ SEGMENT_KINDS[kind].name }}
    </AppButton>
  </div>
</template>

<style scoped>
.add-bar {
  flex-wrap: wrap;
  gap: 4px;
  padding: 8px;
  border-bottom: 1px solid var(--raised);
}
.add-bar > .app-button {
  gap: 3px;
  padding-inline: 5px 7px;
}
</style>
