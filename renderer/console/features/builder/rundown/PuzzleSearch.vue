<script setup lang="ts">
import { Pin } from '@lucide/vue'
import type { PuzzleCard, PuzzleUse } from '@shared/puzzles'
import { figure } from '@shared/tally'
import type { PuzzleFilter } from '@shared/workshop-commands'
import { computed, reactive, ref, watch } from 'vue'
import { useAnswer } from '../../../core/useAnswer'
import AppButton from '../../../ui/AppButton.vue'
import { useDraft } from '../edits/draft'
import { SEGMENT_KINDS } from '../edits/segment-kinds'
import ChoiceField from '../fields/ChoiceField.vue'
import TickChip from '../fields/TickChip.vue'
import PuzzleMatches from './PuzzleMatches.vue'
import PuzzlePreview from './PuzzlePreview.vue'

const MOST_SHOWN = 200

const props = defineProps<{ use: PuzzleUse }>()
const emit = defineEmits<{ pin: [card: PuzzleCard] }>()
const { plan } = useDraft()

const text = ref('')
const category = ref<string | null>(null)
const only = reactive({ suited: true, unplayed: true, ownPacks: plan.value.packs.length > 0 })
const filter = computed((): PuzzleFilter => ({
  text: text.value,
  category: category.value ?? undefined,
  use: only.suited ? props.use : undefined,
  played: only.unplayed ? false : undefined,
  packIds: only.ownPacks ? plan.value.packs : undefined,
}))
const found = useAnswer<'puzzles'>(() => ({ type: 'puzzles', filter: filter.value, offset: 0, limit: MOST_SHOWN }))
const puzzles = computed(() => found.value?.puzzles ?? [])
const categories = computed((): [string | null, string][] => [
  [null, 'Any category'],
  ...(found.value?.categories ?? []).map(({ name }): [string, string] => [name, name]),
])
const tally = computed(() => {
  if (!found.value) return ''
  const { total } = found.value
  if (total === 0) return 'Nothing matches. Try fewer words, or untick a box. Sealed packs are never searched.'
  return `${figure(total)} found.${total > MOST_SHOWN ? ` These are the first ${MOST_SHOWN}.` : ''}`
})

const at = ref(0)
watch(puzzles, () => (at.value = 0))
const chosen = computed(() => puzzles.value[at.value])
const step = (by: number) => (at.value = Math.max(0, Math.min(at.value + by, puzzles.value.length - 1)))
const pin = () => chosen.value && emit('pin', chosen.value)
</script>

<template>
  <form class="search" @submit.prevent="pin">
    <div class="inline filters">
      <input
        v-model="text"
        class="grow"
        type="search"
        maxlength="300"
        aria-label="Search the library"
        placeholder="Search the library"
        autofocus
        @keydown.up.prevent="step(-1)"
        @keydown.down.prevent="step(1)"
      />
      <ChoiceField aria-label="Category" :value="category" :choices="categories" @commit="category = $event" />
      <TickChip
        :name="`Suits a ${SEGMENT_KINDS[use].name.toLowerCase()}`"
        :on="only.suited"
        @toggle="only.suited = !only.suited"
      />
      <TickChip name="Unplayed" :on="only.unplayed" @toggle="only.unplayed = !only.unplayed" />
      <TickChip name="In this show’s packs" :on="only.ownPacks" @toggle="only.ownPacks = !only.ownPacks" />
    </div>
    <PuzzleMatches v-model="at" :puzzles="puzzles" @step="step" @pick="pin" />
    <div class="stacked">
      <PuzzlePreview :card="chosen" :use="use" />
      <p class="aside tally" role="status">{{ tally }}</p>
      <AppButton tone="primary" :icon="Pin" chord="Enter" :why-not="chosen ? null : 'No puzzle matches.'" submit>
        Pin this puzzle
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
.search {
  display: grid;
  grid-template: auto min(400px, 56vh) / minmax(0, 1fr) 360px;
  gap: 12px 16px;
}
.filters {
  grid-column: 1 / -1;
  gap: 6px;
}
select {
  width: 170px;
}
.tally {
  margin-top: auto;
}
</style>
