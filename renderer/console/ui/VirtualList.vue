<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'

/** `clearance` is the space kept below the current row, for a toast. */
const props = defineProps<{ count: number; rowHeight: number; clearance?: number }>()
const emit = defineEmits<{ sight: [rows: { first: number; last: number }] }>()
const scroller = useTemplateRef('scroller')

const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.count,
    estimateSize: () => props.rowHeight,
    getScrollElement: () => scroller.value,
    overscan: 4,
    paddingEnd: props.clearance,
    scrollPaddingEnd: props.clearance,
  })),
)
const rows = computed(() => virtualizer.value.getVirtualItems())

watch(
  () => props.rowHeight,
  () => virtualizer.value.measure(),
)
watch([() => rows.value[0]?.index ?? 0, () => rows.value.at(-1)?.index ?? 0], ([first, last]) =>
  emit('sight', { first, last }),
)

defineExpose({
  bringIntoSight: (index: number) => virtualizer.value.scrollToIndex(index),
  rowsInSight: () => Math.floor((scroller.value?.clientHeight ?? 0) / props.rowHeight),
  focus: () => scroller.value?.focus(),
})
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="0">
    <!-- The rows share one offset and have no transform, which loses precision in a very long list. -->
    <div
      class="one-column rows"
      :style="{
        height: `${virtualizer.getTotalSize()}px`,
        paddingTop: `${rows[0]?.start ?? 0}px`,
        gridAutoRows: `${rowHeight}px`,
      }"
    >
      <template v-for="{ index } in rows" :key="index"><slot :index="index" /></template>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  min-height: 0;
  overflow: hidden auto;
  overflow-anchor: none;
  outline-offset: -2px;
  scrollbar-color: #4a5571 transparent;
}
.rows {
  align-content: start;
}
</style>
