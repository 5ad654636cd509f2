<script setup lang="ts">
import { CircleHelp, House, Keyboard, Redo2, Settings, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import iconUrl from '../../../../resources/icon.svg'
import { inBrowser } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ElapsedTime from '../../ui/ElapsedTime.vue'
import IconButton from '../../ui/IconButton.vue'
import StatusLights from './StatusLights.vue'

const store = useConsole()
const show = computed(() => store.view.show)
const title = computed(() => store.view.board.look.title)

/** Outside a show, undo is for the library and the builder. */
const history = computed(() => {
  const { workshop, game } = store.view
  if (game) return null
  const isAtWork = ['library', 'builder'].includes(store.screen.name) || workshop?.undo || workshop?.redo
  return show.value ?? (isAtWork ? workshop : null)
})

const undoButtons = computed(() => [
  { type: 'undo' as const, verb: 'Undo', icon: Undo2, chord: 'Ctrl+Z', step: history.value?.undo },
  { type: 'redo' as const, verb: 'Redo', icon: Redo2, chord: 'Ctrl+Shift+Z', step: history.value?.redo },
])
</script>

<template>
  <header :class="['inline top-bar', { 'has-undo': history }]">
    <img :src="iconUrl" alt="" width="26" height="26" />
    <h1 class="one-line" :title="title">{{ title }}</h1>
    <ElapsedTime v-if="show" :elapsed-ms="show.elapsedMs" />
    <span v-if="show?.rehearsal" class="rehearsal" title="No puzzle is marked as played.">Rehearsal</span>
    <StatusLights class="push" />
    <template v-if="history">
      <AppButton
        v-for="{ type, verb, icon, chord, step } in undoButtons"
        :key="type"
        :class="['undo-button', type]"
        size="small"
        :icon="icon"
        :chord="chord"
        :why-not="step ? null : `There is nothing to ${type}.`"
        :title="step ? `${verb}: ${step}` : verb"
        data-repeats
        @press="store.undoOrRedo(type)"
      >
        {{ step ? `${verb}: ${step}` : verb }}
      </AppButton>
    </template>
    <div class="corner">
      <IconButton v-if="!inBrowser" :icon="CircleHelp" label="Help" @press="store.send({ type: 'help-menu' })" />
      <IconButton class="keys for-keys" :icon="Keyboard" label="Keys" title="Keys (?)" @press="store.panel = 'keys'" />
      <IconButton :icon="Settings" label="Settings" @press="store.panel = 'check'" />
      <IconButton
        v-if="show"
        :icon="House"
        label="Home"
        title="Home. The show is kept."
        @press="store.send({ type: 'leave-show' })"
      />
    </div>
  </header>
</template>

<style scoped>
.top-bar {
  height: 44px;
  padding: 0 8px 0 10px;
}
h1 {
  flex-shrink: 4;
  font-size: 16px;
}
.rehearsal {
  padding: 2px 8px;
  border-radius: 10px;
  background: var(--gold);
  color: #12151d;
  font-size: 12px;
  font-weight: 700;
}
/* A steady width keeps Undo under the pointer while its label changes. */
.top-bar .undo-button {
  flex: 0 1 250px;
  justify-content: flex-start;
}
.undo-button :deep(kbd) {
  margin-left: auto;
}
.corner {
  display: flex;
  flex: none;
}
.touch .top-bar {
  height: 56px;
}
.compact .top-bar {
  gap: 4px;
  height: 50px;
  padding: 0 2px 0 6px;
}
.compact h1 {
  margin: 0 4px;
}
/* Redo keeps its accessible name, but gives its space to Undo. */
:is(.tablet, .compact) .top-bar .redo {
  flex: 0 0 44px;
  justify-content: center;
}
:is(.tablet, .compact) .redo :deep(.one-line),
:is(.tablet, .compact) .redo :deep(kbd) {
  position: absolute;
  clip-path: inset(50%);
}
:is(.tablet, .compact) .top-bar .undo {
  flex: 0 0 clamp(190px, 24vw, 280px);
}
@media (width < 700px) {
  .compact .has-undo > :is(img, .elapsed),
  .compact .keys {
    display: none;
  }
  .compact .has-undo h1 {
    position: absolute;
    clip-path: inset(50%);
  }
  .compact .top-bar .undo-button {
    order: -1;
  }
  .compact .top-bar .undo {
    flex: 1 1 0;
  }
  .compact .rehearsal {
    padding: 2px 5px;
    font-size: 10px;
  }
}
</style>
