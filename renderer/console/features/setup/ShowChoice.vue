<script setup lang="ts">
import { LENGTH_NAMES, LENGTHS } from '@shared/plan'
import type { PlanChoice } from '@shared/workshop-commands'
import type { PlanSummary } from '@shared/workshop-view'
import { onMounted, useTemplateRef } from 'vue'
import { useConsole } from '../../core/store'
import LanguageChoice from '../../ui/LanguageChoice.vue'

defineProps<{ plans: PlanSummary[] }>()
const planChoice = defineModel<PlanChoice>({ required: true })
const store = useConsole()
const choose = (changes: Partial<PlanChoice>) => (planChoice.value = { ...planChoice.value, ...changes })

// On a low screen the last preset is out of sight.
const options = useTemplateRef('options')
onMounted(() => options.value?.querySelector('label:has(:checked)')?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div ref="options" class="stacked options" role="radiogroup" aria-label="Which show?">
    <label v-for="{ id, name, description } in store.view.home.presets" :key="id" class="option-card">
      <input
        type="radio"
        name="show"
        :checked="!planChoice.plan && planChoice.preset === id"
        @change="choose({ preset: id, plan: undefined })"
      />
      <span>
        <strong>{{ name }}</strong>
        <span class="aside">{{ description }}</span>
      </span>
    </label>
    <p v-if="plans.length > 0" class="eyebrow yours">Built by you</p>
    <label v-for="{ id, name, contents } in plans" :key="id" class="option-card">
      <input type="radio" name="show" :checked="planChoice.plan === id" @change="choose({ plan: id })" />
      <span class="plan">
        <strong>{{ name }}</strong>
        <span class="aside">{{ contents }}</span>
      </span>
    </label>
  </div>
  <div v-if="!planChoice.plan" class="details">
    <label for="show-length">Length</label>
    <select
      id="show-length"
      :value="planChoice.length"
      @change="choose({ length: LENGTHS[($event.target as HTMLSelectElement).selectedIndex] })"
    >
      <option v-for="length in LENGTHS" :key="length" :value="length">{{ LENGTH_NAMES[length] }}</option>
    </select>
    <label for="show-language">Language</label>
    <LanguageChoice
      id="show-language"
      :language="store.view.board.look.language"
      @choose="store.send({ type: 'set-branding', branding: { language: $event } })"
    />
  </div>
</template>

<style scoped>
.details {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 6px 8px;
}
.options {
  gap: 6px;
  overflow-y: auto;
}
.yours {
  padding-top: 6px;
}
.plan {
  min-width: 0;
  overflow-wrap: anywhere;
}
select {
  flex: 1;
}
</style>
