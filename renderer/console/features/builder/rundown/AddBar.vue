<script setup lang="ts">
import { Plus } from '@lucide/vue'
import DeskButton from '../../../ui/DeskButton.vue'
import { KIND_NAMES, type AddedKind } from '../edits/rundown'

const KINDS: AddedKind[] = ['toss-up', 'round', 'break', 'interviews', 'bonus']

const emit = defineEmits<{ add: [kind: AddedKind] }>()
</script>

<template>
  <div class="inline add-bar">
    <DeskButton
      v-for="kind in KINDS"
      :key="kind"
      size="small"
      data-repeats
      :icon="Plus"
      :aria-label="`Add ${KIND_NAMES[kind]}`"
      :title="kind === 'bonus' ? 'Goes in before the finale' : 'Goes in below the selected segment'"
      @press="emit('add', kind)"
    >
      {{ KIND_NAMES[kind] }}
    </DeskButton>
  </div>
</template>

<style scoped>
.add-bar {
  flex-wrap: wrap;
  gap: 4px;
  padding: 8px;
  border-bottom: 1px solid var(--raised);
}
</style>
