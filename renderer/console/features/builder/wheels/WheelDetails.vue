<script setup lang="ts">
import { Copy, Trash2 } from '@lucide/vue'
import { labelSchema, type Wedge } from '@shared/show-parts'
import { computed } from 'vue'
import { useConsole } from '../../../core/store'
import DeskButton from '../../../ui/DeskButton.vue'
import { useDraft } from '../edits/draft'
import { withSegment } from '../edits/rundown'
import {
  deleteWheel,
  freeWheelName,
  heirOf,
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
const heir = computed(() => heirOf(plan.value, name.value))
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
  const next = heir.value
  if (next !== undefined && change(`Delete ${title.value}`, deleteWheel(plan.value, name.value))) name.value = next
}

function useIn(round: Round): void {
  change(`Change the wheel of ${round.name}`, withSegment(plan.value, { ...round, wheel: name.value }))
}
</script>

<template>
  <section class="stacked details" aria-labelledby="this-wheel">
    <div class="inline buttons">
      <h2 id="this-wheel">This wheel</h2>
      <DeskButton class="push" size="small" aria-label="Copy wheel" :icon="Copy" @press="copy">Copy</DeskButton>
      <DeskButton
        size="small"
        aria-label="Delete wheel"
        :icon="Trash2"
        :why-not="heir === undefined ? 'A show needs at least one wheel.' : null"
        @press="remove"
      >
        Delete
      </DeskButton>
    </div>
    <TextField :key="name" aria-label="Name of the wheel" :value="title" @commit="rename" />
    <div v-if="otherRounds.length > 0" class="inline buttons rounds">
      <span class="aside">{{ isInUse ? 'Use it also in' : 'Use it in' }}</span>
      <DeskButton
        v-for="round in otherRounds"
        :key="round.id"
        size="small"
        :title="round.name"
        :aria-label="`Use it in ${round.name}`"
        @press="useIn(round)"
      >
        {{ round.name }}
      </DeskButton>
    </div>
    <p v-if="isInUse && heir !== undefined" class="aside">If it is deleted, its rounds spin {{ wheelTitle(heir) }}.</p>
  </section>
</template>

<style scoped>
.details {
  gap: 8px;
  padding-top: 12px;
  border-top: 1px solid var(--raised);
  overflow-wrap: anywhere;
}
h2 {
  font-size: 16px;
}
.buttons {
  gap: 4px;
}
.rounds {
  flex-wrap: wrap;
}
</style>
