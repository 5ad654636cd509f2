<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { figure } from '@shared/tally'
import type { PackSummary } from '@shared/workshop-view'
import { computed, ref } from 'vue'
import AppButton from './AppButton.vue'

const props = defineProps<{ packs: PackSummary[]; language: string }>()
const chosen = defineModel<string[]>({ required: true })

const showsAll = ref(false)
const everTicked = new Set<string>()
/** The built-in packs of other languages stay out of sight. One that is unticked stays until the language changes. */
const listed = computed(() => {
  for (const id of chosen.value) everTicked.add(`${props.language} ${id}`)
  const isWanted = ({ id, language = props.language }: PackSummary): boolean =>
    language === props.language || everTicked.has(`${props.language} ${id}`)
  return showsAll.value ? props.packs : props.packs.filter(isWanted)
})

/** Also drops the ids of packs that no longer exist. */
function toggle(toggled: string): void {
  chosen.value = props.packs.map(({ id }) => id).filter((id) => chosen.value.includes(id) !== (id === toggled))
}

function countsOf({ size, played }: PackSummary): string {
  const all = figure(size)
  return played > 0 ? `${figure(size - played)} of ${all} unplayed` : all
}
</script>

<template>
  <div class="one-column gap-5 packs" role="group" aria-label="Packs to draw from">
    <label v-for="pack in listed" :key="pack.id" class="option-card">
      <input type="checkbox" :checked="chosen.includes(pack.id)" @change="toggle(pack.id)" />
      <span class="words">
        <strong class="one-line" :title="pack.name">{{ pack.name }}</strong>
        <Lock v-if="pack.sealed" :size="14" role="img" aria-label="sealed" />
        <span class="aside">{{ countsOf(pack) }}</span>
      </span>
    </label>
    <AppButton v-if="listed.length < packs.length" size="small" tone="quiet" @press="showsAll = true"
      >Other languages</AppButton
    >
  </div>
</template>

<style scoped>
.packs {
  container-type: inline-size;
}
.option-card {
  padding-block: 6px;
}
/* Where both do not fit, the count goes under the name. */
.option-card .words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  min-width: 0;
}
strong {
  margin-right: auto;
}
@container (width < 250px) {
  .aside {
    width: 100%;
  }
}
</style>
