<script setup lang="ts">
import { NAMES, SPECIALS, type Special } from '@shared/vocabulary'
import { computed } from 'vue'
import { useDraft } from '../edits/draft'
import { toggled } from '../edits/lists'
import { specialOf } from '../edits/wheels'
import OnOffSwitch from '../fields/OnOffSwitch.vue'
import SpecialBadge from '../wheels/SpecialBadge.vue'
import RuleSetting from './RuleSetting.vue'
import { settingsUnder, SPECIAL_LINES } from './settings'

const props = defineProps<{ special: Special }>()
const { plan, change } = useDraft()

const isOn = computed(() => plan.value.rules.specials.includes(props.special))
const isOnAWheel = computed(() => {
  const { rundown, wheels } = plan.value
  return rundown.some(
    (segment) => segment.kind === 'round' && wheels[segment.wheel]?.some((wedge) => specialOf(wedge) === props.special),
  )
})

function toggle(): void {
  const { rules } = plan.value
  const specials = toggled(SPECIALS, rules.specials, props.special)
  change(`Switch ${NAMES[props.special]} ${isOn.value ? 'off' : 'on'}`, { rules: { ...rules, specials } })
}
</script>

<template>
  <div class="special" :data-about="special">
    <label class="inline">
      <SpecialBadge :class="{ off: !isOn }" :special="special" :size="40" />
      <span class="words">
        <strong>{{ NAMES[special] }}</strong>
        <span class="aside">
          {{ SPECIAL_LINES[special] }}
          <em v-if="isOn && !isOnAWheel">No round’s wheel has one.</em>
        </span>
      </span>
      <OnOffSwitch :aria-label="NAMES[special]" :on="isOn" @toggle="toggle" />
    </label>
    <template v-if="isOn">
      <RuleSetting v-for="setting in settingsUnder(special)" :key="setting.rule" class="own" :setting="setting" />
    </template>
  </div>
</template>

<style scoped>
.special {
  display: grid;
  gap: 8px;
}
label {
  gap: 12px;
  cursor: pointer;
}
.words {
  display: grid;
  flex: 1;
}
em {
  color: var(--info);
  font-style: normal;
}
.off {
  filter: grayscale(1);
  opacity: 0.45;
}
.own {
  margin-left: 19px;
  padding-left: 31px;
  border-left: 2px solid var(--line);
  font-size: 13px;
}
</style>
