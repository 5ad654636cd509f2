<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import type { Doubt } from '@shared/importing'
import MiniBoard from '../../ui/MiniBoard.vue'
import { changeMapping } from './mapping'
import PuzzleCaption from './PuzzleCaption.vue'

defineProps<{ doubt: Doubt; count: number }>()
</script>

<template>
  <section class="framed stacked gap-8 doubt" aria-label="A question">
    <p role="alert">
      <CircleHelp :size="18" />
      <span>{{ doubt.message }}</span>
      <span v-if="count > 1" class="aside">1 of {{ count }}</span>
    </p>
    <div v-if="doubt.options.length > 1" class="options">
      <button
        v-for="({ label, choices, samples }, index) in doubt.options"
        :key="label"
        type="button"
        class="framed hoverable"
        @click="changeMapping(choices, doubt.sheet)"
      >
        <span class="inline">
          <strong class="one-line">{{ label }}</strong>
          <span v-if="index === 0" class="aside push no-shrink">Best guess</span>
        </span>
        <span v-if="samples.length > 0" class="samples">
          <span v-for="(sample, at) in samples" :key="at">
            <MiniBoard :rows="sample.rows" />
            <PuzzleCaption :puzzle="sample.rows.length > 0 ? sample : { category: `Does not fit: ${sample.answer}` }" />
          </span>
        </span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.doubt {
  padding: 10px 12px;
  border-color: var(--gold);
  background: #ffc94a14;
}
.doubt > p {
  display: grid;
  grid-template-columns: 18px minmax(0, 1fr) auto;
  gap: 8px;
  color: var(--gold);
  font-weight: 600;
  overflow-wrap: anywhere;
}
.options,
.samples {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
  padding: 8px 10px;
  border: 1px solid #4a5571;
  background: var(--panel);
}
.samples > span {
  min-width: 0;
}
@media (width < 700px) {
  .samples {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
