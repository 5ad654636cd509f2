<script setup lang="ts">
import type { Segment } from '@shared/show-parts'
import { computed } from 'vue'
import { useDraft } from '../edits/draft'
import { toggled } from '../edits/lists'
import { tossUpsBefore, type TossUp } from '../edits/rundown'
import AmountField from '../fields/AmountField.vue'
import OnOffSwitch from '../fields/OnOffSwitch.vue'
import SettingRow from '../fields/SettingRow.vue'
import TickChip from '../fields/TickChip.vue'
import { titledTossUps } from './toss-up-titles'

const props = defineProps<{ segment: TossUp }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
const { plan, money } = useDraft()

const earlier = computed(() => titledTossUps(tossUpsBefore(plan.value.rundown, props.segment.id), money))
const earlierIds = computed(() => earlier.value.map(({ id }) => id))

function setSweep(partners: string[], bonus = props.segment.sweep?.bonus ?? props.segment.value): void {
  const sweep = partners.length > 0 ? { with: partners, bonus } : undefined
  emit('put', 'Change a sweep bonus', { ...props.segment, sweep })
}
</script>

<template>
  <SettingRow v-if="earlier.length > 0" name="Sweep bonus" line="Extra for winning this toss-up and earlier ones too.">
    <OnOffSwitch
      aria-label="Sweep bonus"
      :on="!!segment.sweep"
      @toggle="setSweep(segment.sweep ? [] : earlierIds.slice(-2))"
    />
  </SettingRow>
  <template v-if="segment.sweep">
    <div class="field">
      Extra
      <AmountField
        label="Extra for a sweep"
        :value="segment.sweep.bonus"
        @commit="setSweep(segment.sweep.with, $event)"
      />
    </div>
    <div class="field" role="group" aria-label="Toss-ups that must also be won">
      With
      <div class="inline wraps gap-4">
        <TickChip
          v-for="{ id, title } in earlier"
          :key="id"
          :name="title"
          :on="segment.sweep.with.includes(id)"
          @toggle="setSweep(toggled(earlierIds, segment.sweep.with, id))"
        />
      </div>
    </div>
  </template>
</template>
