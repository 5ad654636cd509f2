<script setup lang="ts">
import { ArrowLeftRight, CircleHelp } from '@lucide/vue'
import type { TableReading } from '@shared/importing'
import { computed } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import { choose } from './commands'

const SAMPLES_SHOWN = 2

const props = defineProps<{ table: TableReading }>()

const roles = computed(() => [
  { role: 'answer' as const, label: 'Answers', column: props.table.answerColumn },
  { role: 'category' as const, label: 'Categories', column: props.table.categoryColumn },
])
const samplesOf = (column: number): string[] => props.table.columns[column]?.samples.slice(0, SAMPLES_SHOWN) ?? []

/** Sends both columns, so that the one that the host left alone is not guessed again. */
const assign = (answerColumn: number, categoryColumn: number | null) =>
  choose({ answerColumn, categoryColumn, hasHeader: props.table.hasHeader })

function swap(): void {
  const { answerColumn, categoryColumn } = props.table
  if (categoryColumn !== null) void assign(categoryColumn, answerColumn)
}

function pick(role: 'answer' | 'category', { target }: Event): void {
  const { value } = target as HTMLSelectElement
  const { answerColumn, categoryColumn, columns } = props.table
  const picked = Number(value)
  if (value === '') void assign(answerColumn, null)
  else if (role === 'answer') void assign(picked, picked === categoryColumn ? answerColumn : categoryColumn)
  else if (picked !== answerColumn) void assign(answerColumn, picked)
  else void assign(categoryColumn ?? (picked + 1) % columns.length, picked)
}
</script>

<template>
  <section :class="['framed columns', { doubtful: table.doubt }]" aria-label="Columns">
    <p v-if="table.doubt" class="doubt" role="alert"><CircleHelp :size="18" />{{ table.doubt }}</p>
    <template v-if="table.columns.length > 1">
      <template v-for="{ role, label, column } in roles" :key="role">
        <div class="role" role="group" :aria-label="label">
          <label class="inline">
            <strong>{{ label }}</strong>
            <select :value="column ?? ''" :aria-label="`${label} column`" @change="pick(role, $event)">
              <option v-if="role === 'category'" value="">No column</option>
              <option v-for="({ heading }, index) in table.columns" :key="index" :value="index">{{ heading }}</option>
            </select>
          </label>
          <p v-if="column === null" class="aside">All get the default category.</p>
          <p v-for="(sample, row) in samplesOf(column ?? -1)" :key="row" class="aside one-line" :title="sample">
            {{ sample }}
          </p>
        </div>
        <AppButton
          v-if="role === 'answer'"
          :icon="ArrowLeftRight"
          :why-not="table.categoryColumn === null ? 'There is no category column to swap with.' : null"
          @press="swap"
        >
          Swap
        </AppButton>
      </template>
    </template>
  </section>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: start;
  gap: 8px 16px;
  padding: 10px 12px;
}
.doubtful {
  border-color: var(--gold);
  background: #ffc94a14;
}
.columns .doubt {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 18px minmax(0, 1fr);
  gap: 8px;
  color: var(--gold);
  font-weight: 600;
  overflow-wrap: anywhere;
}
select {
  flex: 1;
  width: 0;
  text-overflow: ellipsis;
}
select,
.app-button {
  height: 30px;
}
label:not(:last-child) {
  margin-bottom: 4px;
}
.narrow label {
  flex-wrap: wrap;
  gap: 2px;
}
.narrow select {
  flex-basis: 100%;
}
.narrow .columns {
  column-gap: 8px;
}
.narrow .app-button {
  margin-top: 21px;
}
</style>
