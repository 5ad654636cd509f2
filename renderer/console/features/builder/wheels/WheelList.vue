<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue'
import type { Finding } from '@shared/plan'
import { WEDGE_COUNT } from '@shared/show-parts'
import { useTemplateRef, watch } from 'vue'
import { pickFile } from '../../../core/start-import'
import AppButton from '../../../ui/AppButton.vue'
import { scaleAmount, stakesOf } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import { freeWheelName, roundsOn, wheelTitle, withWheel } from '../edits/wheels'
import FindingMark from '../parts/FindingMark.vue'

const PLAIN_CASH = [500, 900, 700, 600, 800, 1000]

defineProps<{ findings: Finding[] }>()
const chosen = defineModel<string>({ required: true })
const { plan, change } = useDraft()
const list = useTemplateRef('list')

watch([chosen, list], () => list.value?.querySelector('label:has(:checked)')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})

function usersOf(wheel: string): string {
  const names = roundsOn(plan.value.rundown, wheel).map(({ name }) => name)
  return names.length > 0 ? `For ${names.join(', ')}` : 'Not in use'
}

function add(): void {
  const name = freeWheelName(plan.value, 'My wheel')
  const amounts = PLAIN_CASH.map((cash) => scaleAmount(cash, stakesOf(plan.value)))
  const wedges = Array.from({ length: WEDGE_COUNT / amounts.length }, () => amounts).flat()
  if (change('Add a wheel', withWheel(plan.value, name, wedges))) chosen.value = name
}
</script>

<template>
  <div class="app-panel wheel-list">
    <div ref="list" class="scrolling cards" role="radiogroup" aria-label="Wheels">
      <label v-for="(_, name) in plan.wheels" :key="name" class="option-card">
        <input v-model="chosen" type="radio" name="wheel" :value="name" />
        <span class="words">
          <strong class="one-line" :title="wheelTitle(name)">{{ wheelTitle(name) }}</strong>
          <span class="aside one-line" :title="usersOf(name)">{{ usersOf(name) }}</span>
        </span>
        <FindingMark class="mark" :finding="findings.find(({ part, about }) => part === 'wheels' && about === name)" />
      </label>
    </div>
    <div class="stacked gap-4">
      <AppButton size="small" :icon="Plus" @press="add">Add a wheel</AppButton>
      <AppButton size="small" :icon="FolderOpen" @press="pickFile()">Import wheels or prizes…</AppButton>
    </div>
  </div>
</template>

<style scoped>
.wheel-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px;
  padding: 8px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(128px, 17cqw, 220px), 1fr));
  gap: 4px;
  max-height: 122px;
}
.option-card {
  position: relative;
  gap: 8px;
  padding: 6px 8px;
}
/* The gold border says which is chosen, and the names need the room. */
.option-card input {
  position: absolute;
  inset: 1px;
  border-radius: 6px;
  outline-offset: -2px;
  cursor: pointer;
  appearance: none;
}
.words {
  display: grid;
  min-width: 0;
}
.mark {
  position: absolute;
  top: 4px;
  right: 4px;
}
</style>
