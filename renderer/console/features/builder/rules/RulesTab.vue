<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { SPECIALS } from '@shared/vocabulary'
import { useConsole } from '../../../core/store'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import { withRulesOf } from '../edits/templates'
import RuleSetting from './RuleSetting.vue'
import { GROUPS, settingsUnder } from './settings'
import SpecialSwitch from './SpecialSwitch.vue'

const store = useConsole()
const { plan, change } = useDraft()

async function reset(preset: string, name: string): Promise<void> {
  const template = await window.desk.ask<'template'>({ type: 'template', preset, length: 'full' })
  if (template) change(`Reset the rules to ${name}`, withRulesOf(plan.value, template))
}
</script>

<template>
  <div class="app-panel rules">
    <div class="inline gap-4 resets">
      <AppButton
        v-for="{ id, name, description } in store.view.home.presets"
        :key="id"
        class="no-shrink"
        size="small"
        :icon="RotateCcw"
        :title="description"
        @press="reset(id, name)"
      >
        Reset to {{ name }}
      </AppButton>
      <p class="aside push">A reset fits its amounts to your wheels.</p>
    </div>
    <div class="scrolling columns">
      <div>
        <section v-for="group in GROUPS" :key="group">
          <h2 class="eyebrow">{{ group }}</h2>
          <RuleSetting v-for="setting in settingsUnder(group)" :key="setting.rule" class="row" :setting="setting" />
        </section>
      </div>
      <section>
        <h2 class="eyebrow">Special wedges</h2>
        <p class="aside">One that is switched off shows the cash beneath it.</p>
        <SpecialSwitch v-for="special in SPECIALS" :key="special" class="row" :special="special" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
.resets {
  padding: 8px 16px 8px 8px;
  border-bottom: 1px solid var(--raised);
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(420px, 1fr));
  gap: 0 36px;
  padding: 0 16px 12px;
}
h2 {
  margin-top: 14px;
  color: var(--gold);
}
.row {
  padding-block: 8px;
}
.row + .row {
  border-top: 1px solid var(--raised);
}
</style>
