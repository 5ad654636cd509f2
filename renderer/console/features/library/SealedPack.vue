<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { figure } from '@shared/tally'
import type { PackSummary } from '@shared/workshop-view'
import { computed } from 'vue'
import EmptyNote from '../../ui/EmptyNote.vue'

const props = defineProps<{ pack: PackSummary }>()
const counts = computed(() => {
  const { size, played, suited } = props.pack
  return {
    Unplayed: size - played,
    'For toss-ups': suited['toss-up'],
    'For rounds': suited.round,
    'For the bonus': suited.bonus,
  }
})
</script>

<template>
  <section class="app-panel sealed" aria-label="Sealed pack">
    <EmptyNote :icon="Lock" heading="Sealed, so you can play too">
      <p>Its answers are hidden here and on the desk. During the show you type a solution, and the desk checks it.</p>
      <dl>
        <div v-for="(count, label) in counts" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ figure(count) }}</dd>
        </div>
      </dl>
    </EmptyNote>
  </section>
</template>

<style scoped>
.sealed {
  display: flex;
}
.sealed dl {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 8px;
  margin-top: 8px;
}
dl > div {
  display: flex;
  flex-direction: column-reverse;
  padding: 10px 4px;
  border-radius: 8px;
  background: var(--raised);
  font-size: 12.5px;
}
dd {
  color: var(--ink);
  font-size: 20px;
  font-weight: 700;
}
</style>
