<script setup lang="ts">
import type { ImportPreview } from '@shared/workshop-view'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import LeftOutRow from './LeftOutRow.vue'
import WheelThumbnail from './WheelThumbnail.vue'

const props = defineProps<{ preview: ImportPreview & { kind: 'parts' } }>()
const store = useConsole()

const lists = computed(() => {
  const { prizes, cars, envelopes } = props.preview.parts
  const stacks = envelopes.map(({ name = 'Cash', value, count }) => ({ name: `${count} × ${name}`, value }))
  return Object.entries({ Prizes: prizes, Cars: cars, Envelopes: stacks }).filter(([, items]) => items.length > 0)
})
</script>

<template>
  <div class="stacked scrolling" role="group" aria-label="What the file holds" tabindex="0">
    <template v-if="preview.problems.length > 0">
      <h3 class="trouble">Left out</h3>
      <div role="list" aria-label="Left out">
        <LeftOutRow v-for="(problem, index) in preview.problems" :key="index" :problem="problem" />
      </div>
    </template>
    <div class="cards">
      <section
        v-for="({ name, round, wedges }, index) in preview.parts.wheels"
        :key="index"
        class="one-column framed gap-10"
      >
        <h3 class="one-line" :title="name">{{ name }}</h3>
        <WheelThumbnail :wedges="wedges" />
        <p class="aside">{{ round === null ? 'Choose its rounds in the builder.' : `For round ${round}.` }}</p>
      </section>
      <section v-for="[heading, items] in lists" :key="heading" class="one-column framed gap-10">
        <h3>{{ heading }}</h3>
        <ul>
          <li v-for="({ name, value }, index) in items" :key="index" class="inline">
            <span class="one-line" :title="name">{{ name }}</span>
            <span class="push no-shrink">{{ store.money(value) }}</span>
          </li>
        </ul>
        <p class="aside">These take the place of the show’s {{ heading.toLowerCase() }}.</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  align-items: start;
  gap: 12px;
}
section {
  padding: 12px;
}
h3 {
  font-size: 15px;
}
section li {
  padding: 5px 0;
  border-top: 1px solid var(--raised);
}
</style>
