<script setup lang="ts">
import { ChevronsDown, ChevronsUp, TriangleAlert } from '@lucide/vue'
import { figure } from '@shared/tally'
import { computed } from 'vue'
import { usePaged } from '../../core/usePaged'
import AppButton from '../../ui/AppButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import LeftOutRow from './LeftOutRow.vue'

const ROW_HEIGHT = 42
const ROWS_AT_FIRST = innerHeight > 900 ? 4 : 2

/** With `fills`, there is nothing else to show, so it takes the room. */
const props = defineProps<{ count: number; fills: boolean }>()
const isExpanded = defineModel<boolean>('expanded', { required: true })
const { sight, page } = usePaged<'import-problems'>(() => ({ type: 'import-problems' }))
const rowsShown = computed(() => (props.fills || isExpanded.value ? props.count : Math.min(props.count, ROWS_AT_FIRST)))
</script>

<template>
  <section :class="['left-out', { tall: fills || isExpanded }]" aria-label="Left out">
    <div class="inline">
      <TriangleAlert :size="16" />
      <h3>Left out</h3>
      <AppButton
        v-if="!fills && (count > ROWS_AT_FIRST || isExpanded)"
        class="push"
        tone="quiet"
        size="small"
        :icon="isExpanded ? ChevronsDown : ChevronsUp"
        @press="isExpanded = !isExpanded"
      >
        {{ isExpanded ? 'Back to the puzzles' : `Show all ${figure(count)}` }}
      </AppButton>
    </div>
    <VirtualList
      role="list"
      aria-label="Rows left out"
      :count="count"
      :row-height="ROW_HEIGHT"
      :style="{ height: `min(${rowsShown * ROW_HEIGHT}px, 100vh)` }"
      @sight="sight = $event"
    >
      <template #default="{ index }"><LeftOutRow :problem="page?.answer[index - page.offset]" /></template>
    </VirtualList>
  </section>
</template>

<style scoped>
.left-out {
  display: flex;
  flex: none;
  flex-direction: column;
  min-height: 0;
  border: 1px solid #ff858559;
  border-radius: var(--radius);
  background: #ff85850d;
}
.tall {
  flex: 0 1 auto;
}
.inline {
  flex: 0 0 32px;
  padding: 0 2px 0 12px;
}
.inline > svg,
h3 {
  color: var(--bad);
  font-size: 14px;
}
</style>
