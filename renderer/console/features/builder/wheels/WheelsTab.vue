<script setup lang="ts">
import type { Finding } from '@shared/plan'
import type { Wedge } from '@shared/show-parts'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { useDraft } from '../edits/draft'
import { positionBeside, swapWedges, withWheel } from '../edits/wheels'
import WedgeEditor from './WedgeEditor.vue'
import WheelDetails from './WheelDetails.vue'
import WheelList from './WheelList.vue'
import WheelPicture from './WheelPicture.vue'

defineProps<{ findings: Finding[] }>()
const asked = defineModel<string>({ required: true })
const { plan, change } = useDraft()

const name = computed({
  get() {
    const names = Object.keys(plan.value.wheels)
    return names.find((each) => each === asked.value) ?? names[0] ?? ''
  },
  set: (next) => (asked.value = next),
})
const wedges = computed(() => plan.value.wheels[name.value] ?? [])
const position = ref(0)
const wedge = computed(() => wedges.value[position.value])

function put(changed: Wedge): void {
  const label = `Change wedge ${position.value + 1}`
  change(label, withWheel(plan.value, name.value, wedges.value.with(position.value, changed)))
}

function move(by: number): void {
  const to = positionBeside(position.value, by)
  change('Move a wedge', withWheel(plan.value, name.value, swapWedges(wedges.value, position.value, to)))
  position.value = to
}

const root = useTemplateRef('root')
const focus = (selector: string) => root.value?.querySelector<HTMLElement>(selector)?.focus()

/** Back to the wheel for the next wedge, unless the amount was refused. */
async function leaveCash(): Promise<void> {
  await nextTick()
  if (!root.value?.querySelector('[aria-invalid]')) focus('[role=listbox]')
}
</script>

<template>
  <div ref="root" class="wheels">
    <WheelList v-model="name" class="wheel-choice" :findings="findings" />
    <template v-if="wedge !== undefined">
      <WheelPicture v-model="position" :wedges="wedges" @move="move" @type="focus('.amount input')" />
      <div class="app-panel stacked scrolling side">
        <WedgeEditor :wedge="wedge" :position="position" @put="put" @move="move" @typed="leaveCash" />
        <WheelDetails v-model="name" :wedges="wedges" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.wheels {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 40cqw, 480px);
  gap: 8px;
}
.wheel-choice {
  grid-column: 1 / -1;
}
.side {
  padding: 12px 14px;
}
</style>
