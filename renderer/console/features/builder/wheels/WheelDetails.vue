<script setup lang="ts">
import { Copy, Trash2 } from '@lucide/vue'
import { labelSchema, type Wedge } from '@shared/show-parts'
import { computed } from 'vue'
import { useConsole } from '../../../core/store'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import { withSegment } from '../edits/rundown'
import {
  deleteWheel,
  freeWheelName,
  replacementFor,
  isWheelNameTaken,
  renameWheel,
  roundsOn,
  wheelTitle,
  withWheel,
  type Round,
} from '../edits/wheels'
import TextField from '../fields/TextField.vue'

const props = defineProps<{ wedges: Wedge[] }>()
const name = defineModel<string>({ required: true })
const store = useConsole()
const { plan, change } = useDraft()

const title = computed(() => wheelTitle(name.value))
const replacement = computed(() => replacementFor(plan.value, name.value))
const isInUse = computed(() => roundsOn(plan.value.rundown, name.value).length > 0)
const otherRounds = computed(() =>
  plan.value.rundown.filter((segment): segment is Round => segment.kind === 'round' && segment.wheel !== name.value),
)

function rename(typed: string): void {
  const next = typed.trim()
  if (next === title.value) return
  const [issue] = labelSchema.safeParse(next).error?.issues ?? []
  if (issue) return store.remarkOn(issue.message)
  if (isWheelNameTaken(plan.value, next)) return store.remarkOn(`The name “${next}” is taken.`)
  if (change('Rename a wheel', renameWheel(plan.value, name.value, next))) name.value = next
}

function copy(): void {
  const next = freeWheelName(plan.value, `Copy of ${title.value}`)
  if (change(`Copy ${title.value}`, withWheel(plan.value, next, props.wedges))) name.value = next
}

function remove(): void {
  const next = replacement.value
  if (next !== undefined && change(`Delete ${title.value}`, deleteWheel(plan.value, name.value))) name.value = next
}

function useIn(round: Round): void {
  change(`Change the wheel of ${round.name}`, withSegment(plan.value, { ...round, wheel: name.value }))
}
</script>

<template>
  <section class="stacked gap-8 details" aria-labelledby="this-wheel">
    <div class="inline gap-4">
      <h2 id="this-wheel">This wheel</h2>
      <AppButton class="push" size="small" aria-label="Copy wheel" :icon="Copy" @press="copy">Copy</AppButton>
      <AppButton
        size="small"
        aria-label="Delete wheel"
        :icon="Trash2"
        :why-not="replacement === undefined ? 'A show needs at least one wheel.' : null"
        @press="remove"
      >
        Delete
      </AppButton>
    </div>
    <TextField :key="name" aria-label="Name of the wheel" :value="title" @commit="rename" />
    <div v-if="otherRounds.length > 0" class="inline wraps gap-4">
      <span class="aside">{{ isInUse ? 'Use it also in' : 'Use it in' }}</span>
      <AppButton
        v-for="round in otherRounds"
        :key="round.id"
        size="small"
        :title="round.name"
        :aria-label="`Use it in ${round.name}`"
        @press="useIn(round)"
      >
        {{ round.name }}
      </AppButton>
    </div>
    <p v-if="isInUse && replacement !== undefined" class="aside">
      If it is deleted, its rounds spin {{ wheelTitle(replacement) }}.
    </p>
  </section>
</template>

<style scoped>
.details {
  padding-top: 12px;
  border-top: 1px solid var(--raised);
  overflow-wrap: anywhere;
}
h2 {
  font-size: 16px;
}
</style>
