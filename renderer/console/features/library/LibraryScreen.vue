<script setup lang="ts">
import type { WorkshopView } from '@shared/workshop-view'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import PackHeader from './PackHeader.vue'
import PackList from './PackList.vue'
import PuzzleBrowser from './PuzzleBrowser.vue'
import SealedPack from './SealedPack.vue'

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()

/** Null shows every pack. Undo can take away the one that is open, and redo then brings it back. */
const pack = computed(() => {
  const { screen } = store
  return props.workshop.packs.find(({ id }) => screen.name === 'library' && id === screen.packId) ?? null
})
</script>

<template>
  <main class="panel-grid library">
    <PackList :packs="workshop.packs" :open="pack" />
    <div :key="pack?.id" class="stacked gap-8 contents">
      <PackHeader v-if="pack" :pack="pack" :alphabets="workshop.alphabets" />
      <SealedPack v-if="pack?.sealed" :pack="pack" />
      <PuzzleBrowser v-else :workshop="workshop" :pack="pack" />
    </div>
  </main>
</template>

<style scoped>
.library {
  grid-template: minmax(0, 1fr) / clamp(200px, 18vw, 300px) minmax(0, 1fr);
}
.contents > :last-child {
  flex: 1 1 0;
  min-height: 0;
}
.library :deep(::placeholder) {
  color: #8791a8;
}
/* The library needs a tablet's width, so on a phone it scrolls sideways. */
.compact .library {
  grid-template: minmax(720px, 1fr) / 216px minmax(440px, 1fr);
  overflow: auto;
}
.touch:not(.compact) .library {
  grid-template-columns: 216px minmax(0, 1fr);
}
</style>
