<script setup lang="ts">
import { Flag, SkipForward } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { ref, useTemplateRef, watch } from 'vue'
import { isTouch } from '../../core/device'
import { listen } from '../../core/listen'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import PaceLine from './PaceLine.vue'
import ToolButton from './ToolButton.vue'

const props = defineProps<{ show: LiveView }>()
const store = useConsole()
const list = useTemplateRef('list')
/** The segment that the host has clicked in a finished show. */
const reopening = ref<number | null>(null)

function jump(segment: number): void {
  const isUnderWay = props.show.rundown[segment]?.state === 'current' && props.show.puzzle?.canTurnTiles
  if (isUnderWay) store.remarkOn('That is where you are. To start it again, use Swap.')
  else if (props.show.isOver && segment < props.show.rundown.length - 1) reopening.value = segment
  else void store.step({ type: 'jump', segment })
}

function reopen(segment: number): void {
  reopening.value = null
  void store.step({ type: 'jump', segment })
}

// A tablet shows few rows, so what comes next should be among them.
const showCurrent = () =>
  list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: isTouch.value ? 'center' : 'nearest' })
listen('resize', () => isTouch.value && showCurrent())
watch(() => [list.value, props.show.rundown.findIndex(({ state }) => state === 'current')].join(), showCurrent, {
  flush: 'post',
})
</script>

<template>
  <nav class="app-panel stacked gap-6 panel" aria-label="Rundown">
    <h2 class="eyebrow one-line">Rundown · {{ show.presetName }}</h2>
    <ol ref="list">
      <li v-for="({ name, detail, state }, segment) in show.rundown" :key="segment">
        <button
          :class="['inline gap-4 hoverable segment', state]"
          :aria-current="state === 'current' ? 'step' : undefined"
          :title="state === 'current' ? name : `Jump to ${name}`"
          @click="jump(segment)"
        >
          <span class="one-line">{{ name }}</span>
          <span class="detail">{{ detail }}</span>
        </button>
      </li>
    </ol>
    <PaceLine v-if="!show.isOver" :pace="show.pace" />
    <div class="tools">
      <ToolButton :tool="show.tools.skip" :icon="SkipForward" />
      <ToolButton :tool="show.tools.end" :icon="Flag" />
    </div>
    <ModalDialog v-if="reopening !== null" heading="Play on in a finished show?" :width="480" @close="reopening = null">
      <p>
        It goes back to {{ show.rundown[reopening]?.name }}, and counts as unfinished until it reaches the finale again.
        The totals stand.
      </p>
      <div class="inline">
        <AppButton class="push" @press="reopen(reopening)">Play on</AppButton>
        <AppButton tone="primary" autofocus @press="reopening = null">Leave it finished</AppButton>
      </div>
    </ModalDialog>
  </nav>
</template>

<style scoped>
.panel {
  padding: 10px 6px 6px;
}
.panel h2 {
  flex: none;
  padding: 0 8px;
}
ol {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(24px, 34px);
  grid-template-columns: minmax(0, 1fr);
  min-height: 0;
  overflow-y: auto;
}
.segment {
  justify-content: space-between;
  width: 100%;
  height: 100%;
  padding: 0 8px;
  border-radius: 6px;
  font-size: 13.5px;
  outline-offset: -2px;
}
.detail {
  flex: none;
  color: var(--soft);
  font-size: 12px;
}
.behind,
.behind .detail {
  color: #8a94ab;
}
.segment.current {
  background: #ffc94a24;
  box-shadow: inset 3px 0 var(--gold);
  color: var(--gold);
  font-weight: 700;
}
.tools {
  display: grid;
  grid-template-columns: auto auto;
  gap: 5px;
}
.touch ol {
  grid-auto-rows: 44px;
}
.compact ol {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 3px;
}
.compact .segment:not(.current) {
  background: var(--raised);
}
.compact .segment.behind:not(.current) {
  background: none;
}
</style>
