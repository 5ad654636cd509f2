<script setup lang="ts">
import { Copy, History, RotateCcw, Trash2 } from '@lucide/vue'
import { figure, tally } from '@shared/tally'
import type { Selection } from '@shared/workshop-commands'
import type { PackSummary } from '@shared/workshop-view'
import { ref } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import CopyDialog from './CopyDialog.vue'

const props = defineProps<{
  selection: Selection
  count: number
  total: number
  isFiltered: boolean
  canDelete: boolean
  targets: PackSummary[]
}>()
const emit = defineEmits<{ all: [on: boolean]; remove: []; unfilter: [] }>()
const store = useConsole()
const isCopying = ref(false)

const mark = (played: boolean) => store.send({ type: 'mark-played', selection: props.selection, played })
</script>

<template>
  <div class="inline gap-10 bar">
    <label class="inline no-shrink"
      ><input
        type="checkbox"
        aria-label="Select all that match"
        title="Select all that match"
        :checked="count > 0 && count === total"
        :indeterminate="count > 0 && count < total"
        :disabled="total === 0"
        @change="emit('all', count < total)"
    /></label>
    <p class="count" :class="{ aside: count === 0 }" aria-live="polite">
      {{ count > 0 ? `${figure(count)} selected` : `${tally(total, 'puzzle')}${isFiltered ? ' found' : ''}` }}
    </p>
    <div v-if="count > 0" class="inline push gap-4 actions">
      <AppButton size="small" :icon="Copy" @press="isCopying = true">Copy to…</AppButton>
      <AppButton size="small" :icon="History" aria-label="Mark played" @press="mark(true)">Played</AppButton>
      <AppButton size="small" :icon="RotateCcw" aria-label="Mark unplayed" @press="mark(false)">Unplayed</AppButton>
      <AppButton v-if="canDelete" size="small" :icon="Trash2" @press="emit('remove')">Delete</AppButton>
    </div>
    <AppButton v-else-if="isFiltered" class="push" tone="quiet" size="small" @press="emit('unfilter')">
      Clear filters
    </AppButton>
    <CopyDialog v-if="isCopying" :selection="selection" :count="count" :targets="targets" @close="isCopying = false" />
  </div>
</template>

<style scoped>
.bar {
  flex: 0 0 36px;
  padding: 0 10px 4px 13px;
}
.touch .bar {
  flex-basis: 48px;
  gap: 0;
}
input {
  width: 15px;
  height: 15px;
  margin: 0;
}
.count {
  flex: none;
  font-size: 13px;
  font-weight: 600;
}
@container (width < 560px) {
  .actions :deep(svg) {
    display: none;
  }
}
</style>
