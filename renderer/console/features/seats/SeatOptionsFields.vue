<script setup lang="ts">
import { HELPS, LEVELS, type Help, type Level, type SeatOptions } from '@shared/seat-options'

const HELP_LINES: Record<Help, [name: string, line: string]> = {
  'no-bankrupt': ['No Bankrupt', 'It only passes the turn.'],
  'free-vowels': ['Free vowels', 'They never pay for one.'],
  'second-try': ['Second try', 'One miss a turn is forgiven.'],
  'head-start': ['Head start', 'The others’ buzzers arm two seconds later.'],
}

const options = defineModel<SeatOptions>({ required: true })

const toggle = (toggled: Help) =>
  (options.value = {
    ...options.value,
    helps: HELPS.filter((help) => options.value.helps.includes(help) !== (help === toggled)),
  })
const choose = ({ target }: Event) =>
  (options.value = { ...options.value, computer: ((target as HTMLSelectElement).value || null) as Level | null })
</script>

<template>
  <div class="fields" role="group" aria-label="Help for this player">
    <label v-for="help in HELPS" :key="help" class="option-card">
      <input type="checkbox" :checked="options.helps.includes(help)" @change="toggle(help)" />
      <span>
        <strong>{{ HELP_LINES[help][0] }}</strong>
        <span class="aside">{{ HELP_LINES[help][1] }}</span>
      </span>
    </label>
    <label class="inline played-by">
      Played by
      <select class="grow" :value="options.computer ?? ''" @change="choose">
        <option value="">A person</option>
        <option v-for="level in LEVELS" :key="level" :value="level">The computer: {{ level }}</option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 6px;
}
.option-card {
  padding-block: 5px;
}
.played-by {
  grid-column: 1 / -1;
}
</style>
