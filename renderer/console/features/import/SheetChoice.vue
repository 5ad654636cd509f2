<script setup lang="ts">
import type { TableReading } from '@shared/importing'
import { choose } from './commands'
import { wantedSheet } from './mapping'

const props = defineProps<{ tables: TableReading[]; shown: TableReading }>()

function toggle(): void {
  wantedSheet.value = props.shown.index
  const read = props.tables.filter((each) => each.isRead !== (each.index === props.shown.index))
  void choose({ sheets: read.map(({ index }) => index) })
}
</script>

<template>
  <label for="import-sheet">Part</label>
  <span class="inline">
    <select
      id="import-sheet"
      :value="shown.index"
      @change="wantedSheet = Number(($event.target as HTMLSelectElement).value)"
    >
      <option v-for="{ index, name, isRead } in tables" :key="index" :value="index">
        {{ name || `List ${index + 1}` }}{{ isRead ? '' : ' (left out)' }}
      </option>
    </select>
    <label class="inline gap-4"><input type="checkbox" :checked="shown.isRead" @change="toggle" />Read it</label>
  </span>
</template>

<style scoped>
select {
  flex: 1;
  width: 0;
  height: 30px;
}
</style>
