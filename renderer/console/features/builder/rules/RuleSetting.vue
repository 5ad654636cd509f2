<script setup lang="ts">
import type { Rules } from '@shared/show-parts'
import { NAMES } from '@shared/vocabulary'
import { computed } from 'vue'
import { useDraft } from '../edits/draft'
import { toggled } from '../edits/lists'
import AmountField from '../fields/AmountField.vue'
import ChoiceField from '../fields/ChoiceField.vue'
import NumberField from '../fields/NumberField.vue'
import OnOffSwitch from '../fields/OnOffSwitch.vue'
import SettingRow from '../fields/SettingRow.vue'
import TickChip from '../fields/TickChip.vue'
import PlacePrizes from './PlacePrizes.vue'
import type { Setting } from './settings'

const props = defineProps<{ setting: Setting }>()
const { plan, change } = useDraft()
const rules = computed(() => plan.value.rules)

function set(value: Rules[keyof Rules] | string): void {
  change(`Change “${props.setting.name}”`, { rules: { ...rules.value, [props.setting.rule]: value } })
}
</script>

<template>
  <SettingRow :name="setting.name" :line="setting.line">
    <AmountField v-if="setting.kind === 'amount'" :label="setting.name" :value="rules[setting.rule]" @commit="set" />
    <NumberField
      v-else-if="setting.kind === 'seconds'"
      after="seconds"
      :label="setting.name"
      :value="rules[setting.rule]"
      @commit="set"
    />
    <ChoiceField
      v-else-if="setting.kind === 'choice'"
      :aria-label="setting.name"
      :value="rules[setting.rule]"
      :choices="setting.choices"
      @commit="set"
    />
    <template v-else-if="setting.kind === 'optional-seconds'">
      <NumberField
        v-if="rules[setting.rule] !== null"
        after="seconds"
        :label="`${setting.name}, in seconds`"
        :value="rules[setting.rule] ?? setting.usual"
        @commit="set"
      />
      <OnOffSwitch
        :aria-label="setting.name"
        :on="rules[setting.rule] !== null"
        @toggle="set(rules[setting.rule] === null ? setting.usual : null)"
      />
    </template>
    <PlacePrizes v-else-if="setting.kind === 'places'" :amounts="rules[setting.rule]" @commit="set" />
    <template v-else>
      <TickChip
        v-for="token in setting.among"
        :key="token"
        :name="NAMES[token]"
        :on="rules[setting.rule].includes(token)"
        @toggle="set(toggled(setting.among, rules[setting.rule], token))"
      />
    </template>
  </SettingRow>
</template>
