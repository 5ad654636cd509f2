<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import type { Finding, Plan, PlanPart } from '@shared/plan'
import { hasPuzzle } from '@shared/show-parts'
import type { PackSummary } from '@shared/workshop-view'
import { computed, nextTick, onMounted, useTemplateRef, watchEffect } from 'vue'
import { isTextField } from '../../core/keystrokes'
import { remembered } from '../../core/remembered'
import { intendedLanguage } from '../../core/start-import'
import { useConsole } from '../../core/store'
import { useAnswer } from '../../core/useAnswer'
import AppButton from '../../ui/AppButton.vue'
import CheckPanel from './CheckPanel.vue'
import { provideDraft } from './edits/draft'
import { useCommittedTyping } from './fields/commit-typing'
import TextField from './fields/TextField.vue'
import { useImportedPacks } from './imported-packs'
import PartTabs from './PartTabs.vue'
import PrizesTab from './prizes/PrizesTab.vue'
import PuzzlesTab from './PuzzlesTab.vue'
import RulesTab from './rules/RulesTab.vue'
import RundownTab from './rundown/RundownTab.vue'
import { withUnplayable } from './unplayable'
import WheelsTab from './wheels/WheelsTab.vue'
import WordsTab from './words/WordsTab.vue'

const props = defineProps<{ planId: string; opened: Plan; packs: PackSummary[] }>()
const store = useConsole()
const draft = provideDraft(props.planId, props.opened)
const { plan, change } = draft
useCommittedTyping()
watchEffect((onCleanup) => {
  intendedLanguage.value = draft.t.language
  onCleanup(() => (intendedLanguage.value = undefined))
})

const check = withUnplayable(
  plan,
  useAnswer<'check'>(() => ({ type: 'check', preset: '', plan: props.planId })),
)
const findings = computed(() => check.value?.findings ?? [])

const part = remembered<PlanPart>(`part of ${props.planId}`, 'rundown')
const segmentId = remembered(`segment of ${props.planId}`, props.opened.rundown.find(hasPuzzle)?.id ?? '')
const wheel = remembered(`wheel of ${props.planId}`, '')

const panel = useTemplateRef('panel')

/** Opens the tab that a finding is about, and moves the focus to its cause. */
async function goTo({ part: tab, about }: Pick<Finding, 'part' | 'about'>): Promise<void> {
  part.value = tab
  if (about !== undefined && tab === 'wheels') wheel.value = about
  if (about !== undefined && tab === 'rundown') segmentId.value = about
  await nextTick()
  const place = panel.value?.querySelector(`[data-about="${CSS.escape(about ?? '')}"]`) ?? panel.value
  const control = ['[role=listbox]', '[aria-label=Language]', 'input', 'button']
    .map((kind) => place?.querySelector<HTMLElement>(kind))
    .find(Boolean)
  place?.closest('details')?.setAttribute('open', '')
  place?.scrollIntoView({ block: 'nearest' })
  control?.focus()
}

// After a reload, a half-typed field has the focus already.
onMounted(() => isTextField(document.activeElement) || goTo({ part: part.value }))
useImportedPacks(draft, () => (part.value = 'puzzles'))
</script>

<template>
  <div class="editor">
    <div class="inline heading">
      <AppButton class="no-shrink" tone="quiet" :icon="ArrowLeft" @press="store.screen = { name: 'builder' }">
        All shows
      </AppButton>
      <TextField
        class="name"
        aria-label="Name of the show"
        :value="plan.name"
        @commit="change('Rename the show', { name: $event })"
      />
      <PartTabs v-model="part" class="push" :findings="findings" />
    </div>
    <div id="plan-part" ref="panel" class="part" role="tabpanel" :aria-labelledby="`tab-${part}`">
      <RundownTab v-if="part === 'rundown'" v-model="segmentId" :findings="findings" />
      <PuzzlesTab v-else-if="part === 'puzzles'" :packs="packs" @rundown="goTo({ part: 'rundown' })" />
      <RulesTab v-else-if="part === 'rules'" />
      <WheelsTab v-else-if="part === 'wheels'" v-model="wheel" :findings="findings" />
      <PrizesTab v-else-if="part === 'prizes'" />
      <WordsTab v-else />
    </div>
    <CheckPanel class="check" :check="check" @open="goTo" />
  </div>
</template>

<style scoped>
.editor {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(236px, 21vw, 340px);
}
.heading {
  padding-top: 3px;
}
.name {
  flex: 1;
  width: 0;
  max-width: 440px;
  font-size: 16px;
  font-weight: 700;
  text-overflow: ellipsis;
}
.part {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  container-type: inline-size;
}
.check {
  grid-area: 1 / 2 / 3;
}
.narrow .editor {
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.narrow .check {
  grid-area: 3 / 1;
}
</style>
