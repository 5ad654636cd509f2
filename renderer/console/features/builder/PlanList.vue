<script setup lang="ts">
import { ArrowLeft, Copy, FolderOpen, Play, Trash2 } from '@lucide/vue'
import type { Length } from '@shared/plan'
import type { PlanSummary } from '@shared/workshop-view'
import { pickFile } from '../../core/start-import'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import TemplateChoice from './parts/TemplateChoice.vue'

defineProps<{ plans: PlanSummary[] }>()
const store = useConsole()

const open = (planId?: string) => (store.screen = { name: 'builder', planId })

async function build(preset: string, length: Length): Promise<void> {
  if (!(await store.send({ type: 'new-plan', preset, length }))) open(store.view.workshop?.outcome?.planId)
}
</script>

<template>
  <div class="plan-list">
    <div class="inline heading">
      <AppButton tone="quiet" :icon="ArrowLeft" @press="store.screen = { name: 'home' }">Home</AppButton>
    </div>
    <section class="app-panel stacked scrolling" aria-labelledby="new-plan">
      <div>
        <h2 id="new-plan">Build a show</h2>
        <p class="aside">Each template is ready to play as it is. Change as much or as little as you like.</p>
      </div>
      <TemplateChoice question="Which rules?" @choose="build" />
    </section>
    <section class="app-panel stacked scrolling" aria-labelledby="own-plans">
      <div class="inline">
        <h2 id="own-plans">Shows you have built</h2>
        <AppButton class="push" :icon="FolderOpen" @press="pickFile()">Open a show file…</AppButton>
      </div>
      <p v-if="plans.length === 0" class="aside none">
        None yet. A show that you build is kept here, and saved as you go.
      </p>
      <ul v-else>
        <li v-for="{ id, name, contents, minutes } in plans" :key="id" class="inline gap-4">
          <p class="about">
            <strong class="one-line" :title="name">{{ name }}</strong>
            <span class="aside">{{ contents }} · about {{ minutes }} min</span>
          </p>
          <AppButton :aria-label="`Open ${name}`" @press="open(id)">Open</AppButton>
          <AppButton
            tone="quiet"
            :icon="Play"
            title="Go live"
            :aria-label="`Go live with ${name}`"
            @press="store.screen = { name: 'setup', planId: id }"
          />
          <AppButton
            tone="quiet"
            :icon="Copy"
            title="Copy"
            :aria-label="`Copy ${name}`"
            @press="store.send({ type: 'copy-plan', planId: id })"
          />
          <AppButton
            tone="quiet"
            :icon="Trash2"
            title="Delete"
            :aria-label="`Delete ${name}`"
            @press="store.send({ type: 'delete-plan', planId: id })"
          />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.plan-list {
  grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(410px, 2fr);
}
.heading {
  grid-column: 1 / -1;
  padding-top: 3px;
}
section {
  padding: 14px 20px;
}
h2 {
  font-size: 18px;
  line-height: 34px;
}
.none {
  margin: auto;
  text-align: center;
}
li {
  padding: 10px 0;
  border-top: 1px solid var(--raised);
}
.about {
  display: grid;
  flex: 1;
  min-width: 0;
  padding-right: 8px;
}
strong {
  font-size: 15px;
}
.narrow .plan-list {
  grid-template: auto minmax(0, auto) minmax(200px, 1fr) / minmax(0, 1fr);
}
</style>
