<script setup lang="ts">
import { ArrowLeft, ClipboardPaste, FileUp, Lock, Plus } from '@lucide/vue'
import type { PackSummary } from '@shared/workshop-view'
import { computed, ref } from 'vue'
import { importText, pickFile } from '../../core/start-import'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import NameDialog from './NameDialog.vue'
import { openMadePack, openPack } from './navigation'
import PackListEntry from './PackListEntry.vue'

const props = defineProps<{ packs: PackSummary[]; open: PackSummary | null }>()
const store = useConsole()
const isNaming = ref(false)

const groups = computed(() =>
  [
    { heading: 'Your packs', packs: props.packs.filter(({ origin }) => origin !== 'built-in') },
    { heading: 'Built in', packs: props.packs.filter(({ origin }) => origin === 'built-in') },
  ].filter(({ packs }) => packs.length > 0),
)
const searchable = computed(() => props.packs.reduce((sum, { sealed, size }) => sum + (sealed ? 0 : size), 0))

async function makePack(name: string): Promise<void> {
  if (await store.send({ type: 'new-pack', name })) return
  isNaming.value = false
  openMadePack()
}
</script>

<template>
  <nav class="app-panel pack-list" aria-label="Packs">
    <div class="inline title">
      <h2>Library</h2>
      <AppButton class="push" tone="quiet" size="small" :icon="ArrowLeft" @press="store.screen = { name: 'home' }"
        >Home</AppButton
      >
    </div>
    <div class="ways-in">
      <AppButton :icon="ClipboardPaste" @press="importText()">Paste a list</AppButton>
      <AppButton class="narrow" :icon="FileUp" @press="pickFile()">Import a file…</AppButton>
      <AppButton
        class="square"
        :icon="Lock"
        aria-label="Import a file sealed…"
        title="Import a file sealed, so that you can play too"
        @press="pickFile(true)"
      />
      <AppButton :icon="Plus" @press="isNaming = true">New pack</AppButton>
    </div>
    <div class="scrolling entries">
      <PackListEntry name="All puzzles" :size="searchable" :current="open === null" @open="openPack()" />
      <template v-for="group in groups" :key="group.heading">
        <h3 class="eyebrow">{{ group.heading }}</h3>
        <PackListEntry
          v-for="{ id, name, size, played, sealed } in group.packs"
          :key="id"
          v-bind="{ name, size, played, sealed }"
          :current="id === open?.id"
          @open="openPack(id)"
        />
      </template>
    </div>
    <NameDialog
      v-if="isNaming"
      heading="New pack"
      verb="Make the pack"
      name="My puzzles"
      @name="makePack"
      @close="isNaming = false"
    />
  </nav>
</template>

<style scoped>
.pack-list {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
}
.title {
  padding: 10px 8px 8px 14px;
}
.title h2 {
  font-size: 18px;
}
.ways-in {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 34px;
  gap: 5px;
  padding: 0 8px 10px;
  border-bottom: 1px solid var(--raised);
}
.ways-in > * {
  grid-column: span 2;
  justify-content: start;
  padding: 0 9px;
}
.ways-in > :is(.narrow, .square) {
  grid-column: auto;
}
.entries {
  padding: 8px;
}
.entries h3 {
  padding: 12px 10px 4px;
}
.touch .ways-in {
  grid-template-columns: minmax(0, 1fr) 44px;
}
</style>
