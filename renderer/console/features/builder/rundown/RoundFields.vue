<script setup lang="ts">
import type { Segment, Starter } from '@shared/show-parts'
import { computed } from 'vue'
import AssetField from '../../../ui/AssetField.vue'
import { useDraft } from '../edits/draft'
import { tossUpsBefore } from '../edits/rundown'
import { wheelTitle, type Round } from '../edits/wheels'
import ChoiceField from '../fields/ChoiceField.vue'
import OnOffSwitch from '../fields/OnOffSwitch.vue'
import SettingRow from '../fields/SettingRow.vue'
import { titledTossUps } from './toss-up-titles'

const props = defineProps<{ segment: Round }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
const { plan, money } = useDraft()

const wheels = computed(() => Object.keys(plan.value.wheels).map((name) => [name, wheelTitle(name)] as const))
const starters = computed((): [Starter, string][] => [
  ['next-seat', 'The next seat along'],
  ['last-toss-up', 'Winner of the last toss-up'],
  ...titledTossUps(tossUpsBefore(plan.value.rundown, props.segment.id), money).map(
    ({ id, title }): [Starter, string] => [{ winnerOf: id }, `Winner of ${title}`],
  ),
])

/** A show with no slide and no logo has no sponsors. */
const isBranded = computed(() => plan.value.look.logo || plan.value.rundown.some(({ kind }) => kind === 'slide'))

const set = (what: string, changes: Partial<Round>) =>
  emit('put', `Change ${what} ${props.segment.name}`, { ...props.segment, ...changes })
</script>

<template>
  <label class="field">
    Wheel
    <ChoiceField :value="segment.wheel" :choices="wheels" @commit="set('the wheel of', { wheel: $event })" />
  </label>
  <label class="field">
    Starter
    <ChoiceField :value="segment.startedBy" :choices="starters" @commit="set('who starts', { startedBy: $event })" />
  </label>
  <SettingRow name="Final Spin" line="You spin once, then it is one letter each. A quick round.">
    <OnOffSwitch
      aria-label="Final Spin"
      :on="segment.finalSpin"
      @toggle="set('the Final Spin of', { finalSpin: !segment.finalSpin })"
    />
  </SettingRow>
  <div v-if="segment.sponsor || isBranded" class="field">
    Sponsor<AssetField
      kind="picture"
      noun="a logo"
      :asset="segment.sponsor"
      @change="set('the sponsor of', { sponsor: $event })"
    />
  </div>
</template>
