<script setup lang="ts">
import { Drama, FileDown, Play, Printer } from '@lucide/vue'
import type { Finding, PlanCheck } from '@shared/plan'
import { figure } from '@shared/tally'
import { computed } from 'vue'
import { inBrowser } from '../../core/device'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import FindingList from '../../ui/FindingList.vue'
import { useDraft } from './edits/draft'

const props = defineProps<{ check: PlanCheck | null }>()
const emit = defineEmits<{ open: [finding: Finding] }>()
const store = useConsole()
const { planId } = useDraft()

const stop = computed(() => props.check?.findings.find(({ level }) => level === 'stop'))
const whyNot = computed(() => stop.value && `The show cannot start yet. ${stop.value.text}`)
</script>

<template>
  <section class="app-panel stacked check-panel" aria-labelledby="plan-check">
    <h2 id="plan-check" class="eyebrow">Show check</h2>
    <dl v-if="check">
      <div>
        <dt class="aside">minutes, roughly</dt>
        <dd>{{ check.minutes }}</dd>
      </div>
      <div>
        <dt class="aside">puzzles to draw</dt>
        <dd>{{ check.needed }}</dd>
      </div>
      <div>
        <dt class="aside">puzzles unplayed</dt>
        <dd>{{ figure(check.fresh) }}</dd>
      </div>
    </dl>
    <div class="scrolling verdict" aria-live="polite">
      <FindingList v-if="check" :check="check" linked @open="emit('open', $event)" />
    </div>
    <div class="stacked gap-4 actions">
      <AppButton
        tone="primary"
        size="large"
        :icon="Play"
        :why-not="whyNot"
        @press="store.screen = { name: 'setup', planId }"
      >
        Go live
      </AppButton>
      <AppButton :icon="Drama" :why-not="whyNot" @press="store.screen = { name: 'setup', planId, rehearsal: true }">
        Rehearse
      </AppButton>
      <p class="aside">Marks no puzzle as played.</p>
      <AppButton :icon="Printer" @press="store.send({ type: 'print-cue-sheet', planId })"
        >Cue sheet ({{ inBrowser ? 'to print' : 'PDF' }})</AppButton
      >
      <p class="aside">
        {{ check?.sealed ? 'Sealed answers are left out of it.' : 'Draws and pins each open puzzle.' }}
      </p>
      <AppButton :icon="FileDown" @press="store.send({ type: 'export-plan', planId })">Save as a show file…</AppButton>
      <p class="aside">For another computer. On this one, every change is saved already.</p>
    </div>
  </section>
</template>

<style scoped>
.check-panel {
  padding: 12px 12px 6px;
}
dl {
  display: flex;
  justify-content: space-between;
  gap: 8px;
}
dl div {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  justify-content: flex-end;
}
dt {
  width: 60px;
  font-size: 12px;
  line-height: 1.2;
}
dd {
  font-size: 20px;
  font-weight: 800;
}
.verdict {
  flex: 1;
  min-height: 0;
  margin: 0 -4px;
  padding: 10px 4px 4px;
  border-top: 1px solid var(--raised);
}
.actions > :first-child,
.actions p {
  margin-bottom: 4px;
}
.actions p {
  font-size: 12px;
  line-height: 1.25;
  text-align: center;
}
/* Under the editor, as a strip. */
.narrow .check-panel {
  display: grid;
  grid-template: auto auto auto / 230px minmax(0, 1fr);
  gap: 6px 16px;
  padding-bottom: 10px;
}
.narrow .verdict {
  grid-area: 1 / 2 / 3;
  max-height: 110px;
  padding-top: 0;
  border: 0;
}
.narrow .actions {
  flex-direction: row;
  grid-column: 1 / -1;
}
.narrow .actions > * {
  flex: auto;
  height: 44px;
  margin: 0;
}
.narrow .actions p {
  display: none;
}
</style>
