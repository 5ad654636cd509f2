<script setup lang="ts">
import { Download } from '@lucide/vue'
import { formatMoney } from '@shared/money'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { dateAndTime } from '../../ui/time'

const props = defineProps<{ showId: string }>()
const emit = defineEmits<{ close: [] }>()
const store = useConsole()
const results = useAnswer(() => ({ type: 'results', showId: props.showId }))

function save(): void {
  void store.send({ type: 'export-results', showId: props.showId })
  emit('close')
}
</script>

<template>
  <ModalDialog heading="Results" :width="720" @close="emit('close')">
    <template v-if="results">
      <p class="aside">{{ results.title }} · {{ dateAndTime(results.startedAt) }} · {{ results.state }}</p>
      <table>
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
    </template>
    <AppButton class="push" :icon="Download" @press="save">Export as CSV…</AppButton>
  </ModalDialog>
</template>

<style scoped>
table {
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
