<script setup lang="ts">
import { LAYOUT_NAMES, MAX_LINES_PER_PUZZLE, type Layout, type Mapping, type TableReading } from '@shared/importing'
import MarkChoice from './MarkChoice.vue'

const ROW_BREAKS = { '/': 'Slash ( / )', '|': 'Bar ( | )' }
const LINE_COUNTS = Array.from({ length: MAX_LINES_PER_PUZZLE - 1 }, (_, index) => index + 2)

const props = defineProps<{ table: TableReading; change: (changes: Partial<Mapping>) => unknown }>()

/** It starts open where the file needed any of it. */
const startsOpen = props.table.layout !== 'rows' || props.table.rowBreak !== null
const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value
const isTicked = ({ target }: Event): boolean => (target as HTMLInputElement).checked
</script>

<template>
  <details :open="startsOpen">
    <summary class="aside">More ways to read it</summary>
    <div class="labelled">
      <label for="import-layout">Layout</label>
      <select id="import-layout" :value="table.layout" @change="change({ layout: valueOf($event) as Layout })">
        <option v-for="(name, layout) in LAYOUT_NAMES" :key="layout" :value="layout">{{ name }}</option>
      </select>
      <template v-if="table.layout === 'lines'">
        <label for="import-lines">Lines each</label>
        <select
          id="import-lines"
          :value="table.linesPerPuzzle"
          @change="change({ linesPerPuzzle: Number(valueOf($event)) })"
        >
          <option v-for="count in LINE_COUNTS" :key="count">{{ count }}</option>
        </select>
      </template>
      <MarkChoice
        label="Row break"
        :mark="table.rowBreak"
        none="No mark"
        :named="ROW_BREAKS"
        :choose="(rowBreak) => change({ rowBreak })"
      />
      <slot />
      <label class="inline whole">
        <input type="checkbox" :checked="table.hasTitle" @change="change({ hasTitle: isTicked($event) })" />
        The first line is a title
      </label>
      <label v-if="table.separator" class="inline whole">
        <input type="checkbox" :checked="table.joinsLines" @change="change({ joinsLines: isTicked($event) })" />
        A short row goes on in the next line
      </label>
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: 3px 0;
  cursor: pointer;
}
.labelled {
  gap: 6px 10px;
  margin-top: 4px;
}
select {
  height: 30px;
}
</style>
