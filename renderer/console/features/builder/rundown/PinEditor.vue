<script setup lang="ts">
import { Dices, Pencil, PinOff, Search } from '@lucide/vue'
import { hintAndNoteOf, type PuzzleCard } from '@shared/puzzles'
import { PUZZLE_USE_OF, type PuzzleSegment, type Segment } from '@shared/show-parts'
import { computed } from 'vue'
import { remembered } from '../../../core/remembered'
import { useConsole } from '../../../core/store'
import { useAnswer } from '../../../core/useAnswer'
import AppButton from '../../../ui/AppButton.vue'
import MiniBoard from '../../../ui/MiniBoard.vue'
import ModalDialog from '../../../ui/ModalDialog.vue'
import { useDraft } from '../edits/draft'
import PuzzleSearch from './PuzzleSearch.vue'
import PuzzleTyping from './PuzzleTyping.vue'

const props = defineProps<{ segment: PuzzleSegment }>()
const emit = defineEmits<{ put: [label: string, segment: Segment] }>()
const store = useConsole()
const { planId, plan } = useDraft()

const shown = computed(() => (props.segment.pin?.sealed ? undefined : props.segment.pin))
const tried = useAnswer<'try-puzzle'>(() =>
  shown.value
    ? { type: 'try-puzzle', puzzle: shown.value, packIds: plan.value.packs, language: plan.value.look.language }
    : null,
)
const caption = computed(() => shown.value?.category ?? (props.segment.pin ? 'Pinned, and sealed' : 'Left to the draw'))
const way = remembered<'search' | 'type' | null>(`way to pin ${props.segment.id}`, null)

function pin({ category, typed, ...card }: PuzzleCard): void {
  emit('put', `Pin a puzzle to ${props.segment.name}`, {
    ...props.segment,
    pin: { category, answer: typed, ...hintAndNoteOf(card) },
  })
  way.value = null
}
</script>

<template>
  <section class="stacked pin-editor" aria-label="Puzzle">
    <div class="inline">
      <h3 class="eyebrow no-shrink">Puzzle</h3>
      <strong class="push one-line" :title="caption">{{ caption }}</strong>
    </div>
    <MiniBoard :class="{ open: !shown }" :rows="shown && tried?.card?.rows" />
    <p v-if="shown && tried?.problem" class="trouble">{{ tried.problem }}</p>
    <div class="ways">
      <AppButton :icon="Search" @press="way = 'search'">Find one…</AppButton>
      <AppButton :icon="Pencil" @press="way = 'type'">{{ shown ? 'Edit…' : 'Type one…' }}</AppButton>
      <AppButton :icon="Dices" data-repeats @press="store.send({ type: 'draw-pins', planId, segmentId: segment.id })">
        {{ segment.pin ? 'Redraw' : 'Draw one' }}
      </AppButton>
      <AppButton
        :icon="PinOff"
        :why-not="segment.pin ? null : 'No puzzle is pinned here.'"
        @press="emit('put', `Unpin ${segment.name}`, { ...segment, pin: undefined })"
      >
        Unpin
      </AppButton>
    </div>
    <ModalDialog
      v-if="way"
      :heading="`Pin a puzzle to ${segment.name}`"
      :width="way === 'search' ? 940 : 560"
      @close="way = null"
    >
      <PuzzleSearch v-if="way === 'search'" :use="PUZZLE_USE_OF[segment.kind]" @pin="pin" />
      <PuzzleTyping v-else :use="PUZZLE_USE_OF[segment.kind]" :start="shown" @pin="pin" />
    </ModalDialog>
  </section>
</template>

<style scoped>
.pin-editor {
  gap: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--raised);
}
.open {
  opacity: 0.35;
}
.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}
</style>
