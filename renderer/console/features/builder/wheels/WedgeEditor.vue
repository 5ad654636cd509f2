<script setup lang="ts">
import { Banknote, RotateCcw, RotateCw } from '@lucide/vue'
import type { Wedge } from '@shared/show-parts'
import { isWheelToken, NAMES, SPECIALS } from '@shared/vocabulary'
import { computed } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import { cashOf, specialOf, textOf, wedgeOf } from '../edits/wheels'
import AmountField from '../fields/AmountField.vue'
import SettingRow from '../fields/SettingRow.vue'
import TextField from '../fields/TextField.vue'
import SpecialBadge from './SpecialBadge.vue'

const props = defineProps<{ wedge: Wedge; position: number }>()
const emit = defineEmits<{ put: [wedge: Wedge]; move: [by: number]; typed: [] }>()
const { plan, change } = useDraft()

const special = computed({
  get: () => specialOf(props.wedge),
  set: (next) => emit('put', wedgeOf(next, cashOf(props.wedge))),
})
const switchedOff = computed(() =>
  special.value && !plan.value.rules.specials.includes(special.value) ? special.value : null,
)

const cashLine = computed(() => {
  if (!special.value || switchedOff.value || ['steal', 'custom'].includes(special.value))
    return 'Paid for each consonant.'
  return isWheelToken(special.value)
    ? 'Paid for each consonant, with or without the token.'
    : 'Shows only if this special is switched off.'
})

function switchOn(): void {
  if (!switchedOff.value) return
  const { rules } = plan.value
  change(`Switch ${NAMES[switchedOff.value]} on`, {
    rules: { ...rules, specials: [...rules.specials, switchedOff.value] },
  })
}
</script>

<template>
  <section class="stacked gap-10" aria-label="Selected wedge">
    <div class="inline gap-4">
      <h2>Wedge {{ position + 1 }}</h2>
      <AppButton class="push" size="small" data-repeats :icon="RotateCcw" @press="emit('move', -1)"
        >Move back</AppButton
      >
      <AppButton size="small" data-repeats :icon="RotateCw" @press="emit('move', 1)">Move on</AppButton>
    </div>
    <SettingRow name="Cash" :line="cashLine">
      <AmountField
        :key="position"
        label="Cash"
        :value="cashOf(wedge)"
        @commit="emit('put', wedgeOf(special, $event, textOf(wedge)))"
        @keydown.enter="emit('typed')"
      />
    </SettingRow>
    <div class="kinds" role="radiogroup" aria-label="Kind of wedge">
      <label v-for="kind in [null, ...SPECIALS]" :key="kind ?? 'cash'" class="option-card">
        <input v-model="special" type="radio" name="wedge-kind" :value="kind" />
        <SpecialBadge v-if="kind" :special="kind" :size="24" />
        <Banknote v-else :size="24" :stroke-width="1.5" />
        {{ kind ? NAMES[kind] : 'Plain cash' }}
      </label>
    </div>
    <SettingRow v-if="special === 'custom'" name="Words" line="Announced when the wheel stops here.">
      <TextField
        :key="position"
        aria-label="Words"
        :value="textOf(wedge) ?? ''"
        @commit="emit('put', wedgeOf(special, cashOf(wedge), $event))"
      />
    </SettingRow>
    <div v-if="switchedOff" class="inline">
      <p class="aside off">{{ NAMES[switchedOff] }} is switched off in the rules, so the room sees its cash.</p>
      <AppButton size="small" @press="switchOn">Switch it on</AppButton>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 16px;
  white-space: nowrap;
}
.kinds {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(118px, 1fr));
  gap: 4px;
}
.option-card {
  position: relative;
  gap: 7px;
  padding: 4px 5px;
  font-size: 13px;
}
.option-card input {
  position: absolute;
  inset: 0;
  border-radius: 7px;
  cursor: pointer;
  appearance: none;
}
.off {
  flex: 1;
  color: var(--info);
}
</style>
