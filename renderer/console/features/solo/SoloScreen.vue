<script setup lang="ts">
import type { SoloView } from '@shared/solo'
import { onUnmounted, ref, watch } from 'vue'
import BoardStage from '../../../board/stage/BoardStage.vue'
import { blurFocused } from '../../core/keystrokes'
import { useConsole } from '../../core/store'
import ImportLayer from '../import/ImportLayer.vue'
import GiveUpDialog from './GiveUpDialog.vue'
import HelpDialog from './HelpDialog.vue'
import { play } from './moves'
import PackDialog from './PackDialog.vue'
import SoloPad from './SoloPad.vue'
import SoloPrompt from './SoloPrompt.vue'
import SoloSidebar from './SoloSidebar.vue'
import { useSoloKeys, type SoloDialog } from './useSoloKeys'

const props = defineProps<{ game: SoloView }>()
const store = useConsole()
const dialog = ref<SoloDialog | null>(null)

useSoloKeys(
  () => props.game,
  (wanted) => (dialog.value = wanted),
)

// What the player has just imported is what they mean to play.
watch(
  () => store.view.workshop?.outcome,
  (outcome, before) => {
    if (!outcome || outcome.id === before?.id) return
    if (outcome.packId) void play({ type: 'choose-pack', packId: outcome.packId })
    else store.remarkOn('That was saved in the show builder, but brought no pack to play.')
  },
)

// The top bar's Keys button would list the show's keys, so Solo's help opens instead.
watch(
  () => store.panel,
  (panel, before) => {
    if (panel === 'keys' && before === null) [store.panel, dialog.value] = [null, 'help']
  },
  { flush: 'sync' },
)

// A closed dialog hands the focus back to its button, which the next Space would press.
watch(
  () => dialog.value ?? store.panel ?? store.view.workshop?.importing,
  (shown) => !shown && blurFocused(),
  { flush: 'post' },
)

// An import sets the screen to the library, but leaving Solo should go home.
onUnmounted(() => (store.screen = { name: 'home' }))
</script>

<template>
  <main class="panel-grid solo">
    <section class="stage" aria-label="Stage">
      <BoardStage :view="store.view.board" :cues="store.cues" />
    </section>
    <SoloSidebar :game="game" @open="dialog = $event" />
    <div class="controls">
      <SoloPrompt :game="game" @give-up="dialog = 'give-up'" />
      <SoloPad :pad="game.pad" />
    </div>
    <PackDialog v-if="dialog === 'packs'" :game="game" @close="dialog = null" />
    <GiveUpDialog v-if="dialog === 'give-up'" @close="dialog = null" />
    <HelpDialog v-if="dialog === 'help'" @close="dialog = null" />
    <ImportLayer v-if="store.view.workshop" :workshop="store.view.workshop" />
  </main>
</template>

<style scoped>
.solo {
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(240px, 22vw, 340px);
}
.stage {
  overflow: clip;
  contain: strict;
}
.controls {
  display: grid;
  grid-column: 1 / -1;
  grid-template: clamp(128px, 17vh, 170px) / minmax(520px, 4fr) minmax(0, 5fr);
  gap: 8px;
}
.tablet .controls {
  grid-template: auto auto / minmax(0, 1fr);
}
@media (orientation: portrait) {
  :is(.narrow, .compact) .solo {
    grid-template: repeat(3, max-content) / minmax(0, 1fr);
    align-content: start;
    overflow-y: auto;
  }
  :is(.narrow, .compact) .stage {
    aspect-ratio: 16 / 9;
  }
  :is(.narrow, .compact) .solo > aside {
    order: 1;
  }
}
.compact .solo {
  grid-auto-rows: max-content;
  gap: 4px;
  padding: 0 6px 6px;
  overflow-y: auto;
}
.compact .controls {
  grid-template: auto auto / minmax(0, 1fr);
  gap: 4px;
}
.compact .solo > aside {
  grid-column: 1 / -1;
  order: 1;
  min-height: auto;
}
@media (orientation: landscape) {
  .compact .solo {
    grid-template: minmax(max-content, 100%) / minmax(0, 1fr) max(330px, 51%);
  }
  .compact .controls {
    grid-column: 2;
  }
}
</style>
