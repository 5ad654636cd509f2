<script setup lang="ts">
import type { Finding, PlanPart } from '@shared/plan'
import { useTemplateRef } from 'vue'
import FindingMark from './parts/FindingMark.vue'

const NAMES: Record<PlanPart, string> = {
  rundown: 'Rundown',
  puzzles: 'Puzzles',
  rules: 'Rules',
  wheels: 'Wheels',
  prizes: 'Prizes',
  words: 'Words',
}
const PARTS = Object.keys(NAMES) as PlanPart[]

defineProps<{ findings: Finding[] }>()
const part = defineModel<PlanPart>({ required: true })
const list = useTemplateRef('list')

function step(by: number): void {
  const next = PARTS.at((PARTS.indexOf(part.value) + by) % PARTS.length) ?? part.value
  part.value = next
  list.value?.querySelector<HTMLElement>(`#tab-${next}`)?.focus()
}
</script>

<template>
  <div
    ref="list"
    class="tabs"
    role="tablist"
    aria-label="Parts of the show"
    @keydown.left="step(-1)"
    @keydown.right="step(1)"
  >
    <button
      v-for="each in PARTS"
      :id="`tab-${each}`"
      :key="each"
      type="button"
      role="tab"
      aria-controls="plan-part"
      :aria-selected="each === part"
      :tabindex="each === part ? 0 : -1"
      @click="part = each"
    >
      {{ NAMES[each] }}
      <FindingMark class="mark" :finding="findings.find((finding) => finding.part === each)" />
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: none;
  gap: 2px;
  padding: 2px;
  border-radius: 9px;
  background: var(--panel);
}
button {
  position: relative;
  height: 32px;
  padding: 0 clamp(12px, 1.4vw, 22px);
  border-radius: 7px;
  color: var(--soft);
  font-weight: 600;
}
:where(.mouse) button:hover {
  background: var(--raised);
  color: var(--ink);
}
button[aria-selected='true'] {
  background: var(--raised-hover);
  color: var(--gold);
}
.mark {
  position: absolute;
  top: 3px;
  right: 3px;
}
</style>
