<script setup lang="ts">
import { ImagePlus, Plus, X } from '@lucide/vue'
import { ENVELOPE_COUNT, type EnvelopeStack } from '@shared/show-parts'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import AppButton from '../../../ui/AppButton.vue'
import { scaleAmount, stakesOf } from '../edits/amounts'
import { useDraft } from '../edits/draft'
import AmountField from '../fields/AmountField.vue'
import NumberField from '../fields/NumberField.vue'
import TextField from '../fields/TextField.vue'
import PrizeDetails from './PrizeDetails.vue'

/** A prize always has a name, and only an envelope has a count. */
type Item = Omit<EnvelopeStack, 'count'> & { count?: number }

const USUAL_PRIZE = 5000
const USUAL_ENVELOPE = 25_000

const props = defineProps<{
  list: 'prizes' | 'cars' | 'envelopes' | 'awards'
  heading: string
  noun: string
  line: string
}>()
const { plan, change } = useDraft()
const rows = useTemplateRef('rows')

const isEnvelopes = props.list === 'envelopes'
const one = `${isEnvelopes ? 'an' : 'a'} ${props.noun.toLowerCase()}`
const items = computed((): Item[] => plan.value[props.list] ?? [])
/** The row whose picture and description are open. */
const open = ref<number | null>(null)
const opened = computed(() => items.value[open.value ?? -1])
const total = computed(() => plan.value.envelopes.reduce((sum, { count }) => sum + count, 0))
const short = computed(() => ENVELOPE_COUNT - total.value)
const tally = computed(() => {
  const advice = short.value > 0 ? `: add ${short.value}` : `: take out ${-short.value}`
  return `${total.value} of ${ENVELOPE_COUNT}${short.value === 0 ? '' : advice}`
})

const set = (verb: string, next: Item[]) => change(`${verb} ${one}`, { [props.list]: next })
const put = (index: number, item: Item, verb = 'Change') => set(verb, items.value.with(index, item))

function rename(index: number, item: Item, name: string): void {
  if (isEnvelopes) put(index, { ...item, name: name.trim() || undefined })
  else put(index, { ...item, name }, 'Rename')
}

function newItem(): Item {
  const usual = scaleAmount(isEnvelopes ? USUAL_ENVELOPE : USUAL_PRIZE, stakesOf(plan.value))
  if (isEnvelopes) return { value: items.value[0]?.value ?? usual, count: Math.max(1, short.value) }
  if (props.list === 'awards') return { name: 'A surprise', value: 0 }
  return { name: 'A surprise', value: items.value.at(-1)?.value ?? usual }
}

/** The new row is ready to be typed over. */
async function add(): Promise<void> {
  const before = items.value.length
  set('Add', [...items.value, newItem()])
  await nextTick()
  const field = rows.value?.children[before]?.querySelector('input')
  field?.focus()
  field?.select()
}
</script>

<template>
  <section class="stacked gap-8" :aria-label="heading" :data-about="list">
    <div class="inline">
      <div class="grow">
        <h2 class="inline">
          {{ heading }}
          <span v-if="isEnvelopes" :class="short === 0 ? 'even' : 'trouble'" role="status">{{ tally }}</span>
        </h2>
        <p class="aside">{{ line }}</p>
      </div>
      <AppButton size="small" :icon="Plus" @press="add">Add {{ one }}</AppButton>
    </div>
    <ul ref="rows" class="stacked gap-4">
      <li v-for="(item, index) in items" :key="index" class="inline gap-4">
        <span v-if="list === 'awards'" class="aside place">{{ index + 1 }}.</span>
        <TextField
          :placeholder="isEnvelopes ? 'Cash' : undefined"
          :aria-label="`${noun} ${index + 1}`"
          :value="item.name ?? ''"
          @commit="rename(index, item, $event)"
        />
        <AmountField
          v-if="list !== 'awards'"
          :label="`Value of ${noun.toLowerCase()} ${index + 1}`"
          :value="item.value"
          @commit="put(index, { ...item, value: $event })"
        />
        <NumberField
          v-if="item.count !== undefined"
          before="×"
          :label="`How many of envelope ${index + 1}`"
          :value="item.count"
          @commit="put(index, { ...item, count: $event })"
        />
        <AppButton
          tone="quiet"
          size="small"
          :class="{ set: item.picture || item.description, hidden: !item.name }"
          :icon="ImagePlus"
          :aria-label="`Picture and description of ${item.name}`"
          title="Picture and description"
          @press="open = index"
        />
        <AppButton
          tone="quiet"
          size="small"
          :icon="X"
          :aria-label="isEnvelopes ? `Remove envelope ${index + 1}` : `Remove ${item.name}`"
          @press="set('Remove', items.toSpliced(index, 1))"
        />
      </li>
    </ul>
    <PrizeDetails
      v-if="opened && open !== null"
      :name="opened.name ?? ''"
      :details="opened"
      @change="put(open, { ...opened, ...$event })"
      @close="open = null"
    />
  </section>
</template>

<style scoped>
.app-button.set {
  color: var(--gold);
}
.hidden {
  visibility: hidden;
}
.place {
  flex: 0 0 22px;
}
h2 {
  font-size: 16px;
}
.even {
  color: var(--good);
  font-size: 13px;
}
li > input {
  flex: 1;
  width: 0;
  text-overflow: ellipsis;
}
</style>
