<script setup lang="ts">
import { ClipboardPaste, FolderOpen, Library, Pin } from '@lucide/vue'
import type { PackSummary } from '@shared/workshop-view'
import { importText, pickFile } from '../../core/start-import'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import PackChoice from '../../ui/PackChoice.vue'
import { useDraft } from './edits/draft'

defineProps<{ packs: PackSummary[] }>()
const emit = defineEmits<{ rundown: [] }>()
const store = useConsole()
const { plan, t, change } = useDraft()
</script>

<template>
  <div class="puzzles">
    <section class="app-panel stacked scrolling">
      <h2>Which packs does it draw from?</h2>
      <p class="aside">A segment with no pinned puzzle draws one that suits it, and that has not been played.</p>
      <PackChoice
        :model-value="plan.packs"
        :packs="packs"
        :language="t.language"
        @update:model-value="change('Change the packs', { packs: $event })"
      />
    </section>
    <section class="app-panel stacked scrolling">
      <h2>Bring your own</h2>
      <p class="aside">A list of phrases or a spreadsheet becomes a pack, and this show draws from it.</p>
      <AppButton :icon="ClipboardPaste" @press="importText()">Paste a list</AppButton>
      <AppButton :icon="FolderOpen" @press="pickFile()">Import a file…</AppButton>
      <AppButton :icon="Library" @press="store.screen = { name: 'library' }">Open the library</AppButton>
      <h2 class="apart">One for the occasion?</h2>
      <p class="aside">A birthday message or an in-joke needs no pack. Pin it to the round where it should come up.</p>
      <AppButton :icon="Pin" @press="emit('rundown')">Pin one in the rundown</AppButton>
    </section>
  </div>
</template>

<style scoped>
.puzzles {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 34cqw, 400px);
  gap: 8px;
}
section {
  padding: 14px 16px;
}
section > * {
  flex: none;
}
h2 {
  font-size: 16px;
}
.apart {
  margin-top: 16px;
}
</style>
