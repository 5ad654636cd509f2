<script setup lang="ts">
import { Blocks, GraduationCap, History, LayoutList, Library, ListChecks, Palette, Play, Sofa, User } from '@lucide/vue'
import { computed } from 'vue'
import { assumeOneScreen } from '../../core/one-screen'
import { useConsole, type Screen } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BoardMonitor from '../../ui/BoardMonitor.vue'
import RoomPanel from '../room/RoomPanel.vue'
import SavedShows from './SavedShows.vue'

const FAMILY: Screen = { name: 'setup', preset: 'simple', length: '10-minute', packs: ['built-in:kids'] }

const store = useConsole()
const unfinished = computed(() => {
  const [latest] = store.view.home.shows
  return latest?.state === 'unfinished'
    ? { id: latest.id, label: `Back to the show with ${latest.names.join(', ')}` }
    : null
})

function open(screen: Screen): void {
  assumeOneScreen()
  store.screen = screen
}
</script>

<template>
  <main class="stacked home">
    <section class="welcome">
      <div class="stacked words">
        <h2>Put on a game show.</h2>
        <p>Type in the names, and this desk tells you what to say and do, from the first toss-up to the finale.</p>
        <div class="inline">
          <AppButton tone="primary" size="large" :icon="Play" autofocus @press="store.screen = { name: 'setup' }"
            >New show</AppButton
          >
          <AppButton size="large" :icon="Library" @press="store.screen = { name: 'library' }">Library</AppButton>
          <AppButton size="large" :icon="LayoutList" @press="store.screen = { name: 'builder' }"
            >Show builder</AppButton
          >
        </div>
        <div class="inline">
          <AppButton :icon="GraduationCap" @press="open({ name: 'lesson' })">Lesson</AppButton>
          <AppButton :icon="Sofa" @press="open(FAMILY)">Family</AppButton>
          <AppButton :icon="User" @press="store.send({ type: 'open-game', game: 'solo' })">Solo</AppButton>
          <AppButton :icon="Blocks" @press="store.send({ type: 'open-game', game: 'word-drop' })">Word Drop</AppButton>
        </div>
        <div class="inline">
          <AppButton :icon="ListChecks" @press="store.panel = 'check'">Pre-show check</AppButton>
          <AppButton :icon="Palette" @press="store.panel = 'look'">Look</AppButton>
        </div>
        <AppButton
          v-if="unfinished"
          size="large"
          :icon="History"
          :title="unfinished.label"
          @press="store.send({ type: 'open-show', id: unfinished.id })"
        >
          {{ unfinished.label }}
        </AppButton>
      </div>
      <div class="stacked">
        <BoardMonitor />
        <RoomPanel v-if="store.view.room" :room="store.view.room" />
        <p v-else class="aside caption">What the room sees</p>
      </div>
    </section>
    <SavedShows v-if="store.view.home.shows.length > 0" />
  </main>
</template>

<style scoped>
.home {
  justify-content: center;
  gap: 24px;
  width: min(1100px, 100%);
  min-height: 0;
  margin: 0 auto;
  padding: 16px 24px 32px;
}
.welcome {
  display: grid;
  grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
  align-items: center;
  gap: 48px;
}
.words {
  gap: 20px;
}
h2 {
  font-size: 44px;
  font-weight: 800;
  letter-spacing: -0.02em;
  line-height: 1.1;
}
h2 + p {
  color: var(--soft);
  font-size: 18px;
}
.caption {
  text-align: center;
}
:is(.narrow, .compact) .home {
  justify-content: safe center;
  overflow-y: auto;
}
:is(.narrow, .compact) .home > * {
  flex: none;
}
:is(.narrow, .compact) .words .inline {
  flex-wrap: wrap;
}
:is(.narrow, .compact) .words .inline > * {
  flex: auto;
}
.compact .home {
  gap: 16px;
  padding: 8px 12px 16px;
}
.compact .welcome,
.compact .words {
  gap: 12px 24px;
}
.compact h2 {
  font-size: 30px;
}
.compact h2 + p {
  font-size: 15px;
}
@media (orientation: portrait) {
  .narrow .welcome {
    grid-template-columns: minmax(0, 1fr);
  }
}
@media (width < 520px) {
  .compact .words .inline > * {
    flex-basis: 40%;
    padding: 0 8px;
  }
  .compact .words .inline > .primary {
    flex-basis: 100%;
  }
}
@media (orientation: landscape) {
  .compact .welcome {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }
}
</style>
