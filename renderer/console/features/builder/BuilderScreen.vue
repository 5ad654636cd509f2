<script setup lang="ts">
import type { WorkshopView } from '@shared/workshop-view'
import { computed, watchEffect } from 'vue'
import { useConsole } from '../../core/store'
import PlanList from './PlanList.vue'
import PlanLoader from './PlanLoader.vue'

const props = defineProps<{ workshop: WorkshopView }>()
const store = useConsole()

const planId = computed(() => (store.screen.name === 'builder' ? store.screen.planId : undefined))

// Undo can take away the very show that is open.
watchEffect(() => {
  if (planId.value && !props.workshop.plans.some(({ id }) => id === planId.value)) store.screen = { name: 'builder' }
})
</script>

<template>
  <main class="builder">
    <PlanLoader v-if="planId" :key="planId" :plan-id="planId" :packs="workshop.packs" />
    <PlanList v-else :plans="workshop.plans" />
  </main>
</template>

<style scoped>
.builder {
  min-height: 0;
  padding: 0 8px 8px;
}
.builder > :deep(*) {
  display: grid;
  gap: 8px;
  max-width: 1800px;
  height: 100%;
  margin: 0 auto;
}
/* The builder just fits a small laptop at 200%. On a phone it scrolls sideways. */
.compact .builder {
  overflow: auto;
}
.compact .builder > :deep(*) {
  min-width: 650px;
  min-height: 720px;
}
</style>
