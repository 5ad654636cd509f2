<script setup lang="ts">
import { Download } from '@lucide/vue'
import { ref } from 'vue'
import { localSeparator } from '../../core/spreadsheet'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { dateAndTime } from '../../ui/time'
import ResultsDialog from './ResultsDialog.vue'

const store = useConsole()
const VERBS = { unfinished: 'Resume', finished: 'Open', damaged: 'Recover' }
const resultsOf = ref<string | null>(null)

function progress(state: keyof typeof VERBS, segment: string): string {
  if (state === 'damaged') return `Damaged, but good as far as ${segment}. The whole file is kept.`
  return state === 'finished' ? 'Finished' : `Stopped at ${segment}`
}
</script>

<template>
  <section class="app-panel stacked gap-4 saved" aria-labelledby="saved-shows">
    <div class="inline">
      <h2 id="saved-shows" class="eyebrow">Past shows</h2>
      <AppButton
        class="push"
        tone="quiet"
        size="small"
        :icon="Download"
        @press="store.send({ type: 'export-results', separator: localSeparator() })"
      >
        Export all results…
      </AppButton>
    </div>
    <ul>
      <li v-for="show in store.view.home.shows" :key="show.id" class="inline">
        <p v-if="show.state === 'unreadable'" class="trouble">{{ show.problem }}</p>
        <template v-else>
          <strong class="one-line" :title="show.names.join(', ')">{{ show.names.join(', ') }}</strong>
          <span class="aside"
            >{{ show.preset }}{{ show.rehearsal ? ' · Rehearsal' : '' }} · {{ dateAndTime(show.startedAt) }}</span
          >
          <span :class="['push', show.state === 'damaged' ? 'trouble' : 'aside']">{{
            progress(show.state, show.segment)
          }}</span>
          <AppButton class="open" tone="quiet" @press="resultsOf = show.id">Results</AppButton>
          <AppButton class="open" @press="store.send({ type: 'open-show', id: show.id })">{{
            VERBS[show.state]
          }}</AppButton>
        </template>
      </li>
    </ul>
    <ResultsDialog v-if="resultsOf" :show-id="resultsOf" @close="resultsOf = null" />
  </section>
</template>

<style scoped>
.saved {
  padding: 12px 16px 6px;
}
ul {
  overflow-y: auto;
}
li {
  gap: 14px;
  padding: 6px 2px;
}
li + li {
  border-top: 1px solid var(--raised);
}
li > span {
  flex: none;
}
.open {
  flex: 0 0 90px;
}
.narrow li {
  flex-wrap: wrap;
  gap: 2px 10px;
}
.narrow li > strong {
  flex-basis: 100%;
}
.narrow li > span {
  flex: 1 1 auto;
  margin: 0;
}
</style>
