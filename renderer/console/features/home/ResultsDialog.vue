<script setup lang="ts">
import { Award, Download, FileChartLine } from '@lucide/vue'
import { formatMoney } from '@shared/money'
import { figure } from '@shared/tally'
import { computed, ref } from 'vue'
import { localSeparator } from '../../core/spreadsheet'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { dateAndTime } from '../../ui/time'

const props = defineProps<{ showId: string }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const results = useAnswer(() => ({ type: 'results', showId: props.showId }))
const showsGuests = ref(false)
const hasTeams = computed(() => results.value?.guests?.some(({ team }) => team !== null))

function save(format: 'csv' | 'pdf' | 'certificates'): void {
  const { showId } = props
  void store.send(
    format === 'certificates'
      ? { type: 'print-certificates', showId }
      : { type: 'export-results', showId, format, separator: localSeparator() },
  )
  emit('close')
}
</script>

<template>
  <ModalDialog heading="Results" :width="720" @close="emit('close')">
    <template v-if="results">
      <p class="aside">{{ results.title }} · {{ dateAndTime(results.startedAt) }} · {{ results.state }}</p>
      <div v-if="results.guests" class="inline gap-4" role="group" aria-label="Whose results">
        <AppButton :aria-pressed="!showsGuests" @press="showsGuests = false">On stage</AppButton>
        <AppButton :aria-pressed="showsGuests" @press="showsGuests = true"
          >Guests ({{ figure(results.guests.length) }})</AppButton
        >
      </div>
      <div :class="{ tables: results.guests }" :tabindex="results.guests && 0">
        <table v-if="showsGuests">
          <thead class="eyebrow">
            <tr>
              <th>Rank</th>
              <th>Guest</th>
              <th v-if="hasTeams">Team</th>
              <th class="figure">Points</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="({ rank, name, team, points }, index) in results.guests"
              :key="index"
              :class="{ best: rank === 1 && points > 0 }"
            >
              <td>{{ rank }}</td>
              <th scope="row">{{ name }}</th>
              <td v-if="hasTeams" class="aside">{{ team }}</td>
              <td class="figure">{{ figure(points) }}</td>
            </tr>
          </tbody>
        </table>
        <table v-else>
          <thead class="eyebrow">
            <tr>
              <th>Rank</th>
              <th>{{ results.standings[0]?.members ? 'Team' : 'Contestant' }}</th>
              <th class="figure">Total</th>
              <th class="figure">Solved</th>
              <th>Prizes</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="({ rank, name, total, solved, prizes, members }, index) in results.standings"
              :key="index"
              :class="{ best: rank === 1 }"
            >
              <td :class="{ aside: rank === null }">{{ rank ?? 'Left' }}</td>
              <th scope="row">
                {{ name }}
                <p v-if="members" class="aside members">{{ members.join(', ') }}</p>
              </th>
              <td class="figure">{{ formatMoney(total, results.currency) }}</td>
              <td class="figure">{{ solved }}</td>
              <td class="aside">{{ prizes.join(', ') }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
    <div class="inline wraps">
      <AppButton class="push" :icon="Download" @press="save('csv')">Export as CSV…</AppButton>
      <AppButton :icon="Award" @press="save('certificates')">Certificates…</AppButton>
      <AppButton tone="primary" :icon="FileChartLine" @press="save('pdf')">Report…</AppButton>
    </div>
  </ModalDialog>
</template>

<style scoped>
/* Both tables get one height, so that the buttons stay put. */
.tables {
  height: clamp(160px, 100dvh - 260px, 440px);
  overflow-y: auto;
}
.tables thead {
  position: sticky;
  top: 0;
  background: var(--panel);
}
table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 7px 10px;
  border-bottom: 1px solid var(--raised);
  text-align: left;
}
tbody th,
.aside {
  overflow-wrap: anywhere;
}
.compact .tables :is(th, td) {
  padding-inline: 4px;
}
.tables tbody th {
  min-width: 9em;
}
.members {
  font-weight: 400;
}
.figure {
  text-align: right;
  white-space: nowrap;
}
.best {
  color: var(--gold);
}
</style>
