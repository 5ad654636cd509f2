<script setup lang="ts">
import { useConsole } from '../store'
import DeskButton from '../ui/DeskButton.vue'

const store = useConsole()
const VERBS = { unfinished: 'Resume', finished: 'Open', damaged: 'Recover' }
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

function progress(state: keyof typeof VERBS, segment: string): string {
  if (state === 'damaged') return `Damaged, but good as far as ${segment}. The whole file is kept.`
  return state === 'finished' ? 'Finished' : `Stopped at ${segment}`
}
</script>

<template>
  <section class="desk-panel saved" aria-labelledby="saved-shows">
    <h2 id="saved-shows" class="eyebrow">Your shows</h2>
    <ul>
      <li v-for="show in store.view.home.shows" :key="show.id" class="inline">
        <p v-if="show.state === 'unreadable'" class="trouble">{{ show.problem }}</p>
        <template v-else>
          <strong class="one-line" :title="show.names.join(', ')">{{ show.names.join(', ') }}</strong>
          <span class="aside">{{ show.preset }} · {{ dates.format(new Date(show.startedAt)) }}</span>
          <span :class="['push', show.state === 'damaged' ? 'trouble' : 'aside']">{{
            progress(show.state, show.segment)
          }}</span>
          <DeskButton class="open" @press="store.send({ type: 'open-show', id: show.id })">{{
            VERBS[show.state]
          }}</DeskButton>
        </template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.saved {
  display: flex;
  flex-direction: column;
  gap: 4px;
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
</style>
