<script setup lang="ts">
import { Candy } from '@lucide/vue'
import AppButton from '../../../ui/AppButton.vue'
import { scalePlan } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import { playForSweets } from '../edits/sweets'
import SettingRow from '../fields/SettingRow.vue'
import PrizeList from './PrizeList.vue'
import ShowLook from './ShowLook.vue'

const SCALES = [
  { power: -2, sign: '÷100', label: 'Divide every amount by 100' },
  { power: -1, sign: '÷10', label: 'Divide every amount by 10' },
  { power: 1, sign: '×10', label: 'Multiply every amount by 10' },
]

const { plan, t, change } = useDraft()
</script>

<template>
  <div class="prizes">
    <div class="app-panel stakes">
      <ShowLook />
      <div class="stacked gap-8">
        <SettingRow name="For a family" line="Small amounts, and treats to win.">
          <AppButton :icon="Candy" @press="change('Play for sweets', playForSweets(plan, t))"
            >Play for sweets</AppButton
          >
        </SettingRow>
        <SettingRow name="Scale every amount" line="Wheels, toss-ups, rules and prizes.">
          <AppButton
            v-for="{ power, sign, label } in SCALES"
            :key="power"
            :title="label"
            :aria-label="`${sign}: ${label}`"
            @press="change(label, scalePlan(plan, power))"
          >
            {{ sign }}
          </AppButton>
        </SettingRow>
      </div>
    </div>
    <div class="app-panel scrolling lists">
      <div class="stacked tokens">
        <PrizeList list="prizes" heading="Prizes" noun="Prize" line="A Prize token wins one of these." />
        <PrizeList list="cars" heading="Cars" noun="Car" line="Two ½ Car tokens win one of these." />
        <PrizeList
          list="awards"
          heading="Finishing places"
          noun="Place prize"
          line="For first, second and so on. They count in no score."
        />
      </div>
      <PrizeList
        list="envelopes"
        heading="Envelopes"
        noun="Envelope"
        line="For the bonus round. One with no name holds cash."
      />
    </div>
  </div>
</template>

<style scoped>
.prizes {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
}
.stakes,
.lists {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
  align-items: start;
  gap: 20px 32px;
  padding: 12px 16px;
}
.tokens {
  gap: 20px;
}
@container (width < 900px) {
  .stakes {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 20px;
  }
  .lists {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
