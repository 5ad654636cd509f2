<script setup lang="ts">
import { COLUMN_ROLES, type ColumnRole, type Mapping, type TableReading } from '@shared/importing'
import { computed } from 'vue'
import { withRole } from './mapping'

const COLUMNS_SHOWN = 100

const ROLE_NAMES: Record<ColumnRole, string> = {
  answer: 'Answer',
  row: 'Row of the answer',
  category: 'Category',
  hint: 'Hint',
  note: 'Note for you',
  round: 'Round',
  alphabet: 'Alphabet',
  skip: 'Leave out',
}

const props = defineProps<{ table: TableReading }>()
const emit = defineEmits<{ change: [changes: Partial<Mapping>] }>()

const columns = computed(() => props.table.columns.slice(0, COLUMNS_SHOWN))
/** Only a file that Wheelhouse exported has a column for its alphabet. */
const rolesFor = (role: ColumnRole) => COLUMN_ROLES.filter((each) => each !== 'alphabet' || each === role)

const pick = (column: number, { target }: Event) =>
  emit('change', withRole(props.table, column, (target as HTMLSelectElement).value as ColumnRole))
</script>

<template>
  <div :class="['framed grid', { unread: !table.isRead }]" role="group" aria-label="Columns" tabindex="0">
    <table>
      <thead>
        <tr>
          <td class="line" />
          <th v-for="({ heading, role }, column) in columns" :key="column" :class="role" scope="col">
            <select :value="role" :aria-label="`${heading} holds`" @change="pick(column, $event)">
              <option v-for="each in rolesFor(role)" :key="each" :value="each">{{ ROLE_NAMES[each] }}</option>
            </select>
            <div class="one-line" :title="heading">{{ heading }}</div>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, row) in table.lines" :key="row">
          <th class="line" scope="row">{{ line }}</th>
          <td v-for="({ samples, role }, column) in columns" :key="column" :class="role">
            <div class="one-line" :title="samples[row]">{{ samples[row] }}</div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.grid {
  overflow: auto;
  font-size: 13px;
}
table {
  width: 100%;
  border-spacing: 0;
}
thead {
  position: sticky;
  top: 0;
  background: var(--panel);
}
th,
td {
  padding: 4px 8px;
  border-bottom: 1px solid var(--raised);
  text-align: left;
}
thead th {
  padding-top: 8px;
  border-bottom-color: var(--line);
  color: var(--soft);
}
/* A long cell must not widen its column. */
.one-line {
  contain: inline-size;
}
select {
  width: 100%;
  min-width: 108px;
  height: 30px;
  margin-bottom: 4px;
  padding: 0 4px;
  color: var(--ink);
}
.line {
  width: 1%;
  padding-right: 2px;
  color: var(--soft);
  font-size: 11px;
  font-weight: 400;
  text-align: right;
}
.answer,
.row {
  background: #55d98c14;
  font-weight: 600;
}
.answer select,
.row select {
  border-color: var(--good);
}
.row select {
  min-width: 156px;
}
td.skip,
.unread td {
  color: #8791a8;
  text-decoration: line-through;
}
</style>
