<script setup lang="ts">
import { LENGTHS, type Length } from '@shared/plan'
import { ref } from 'vue'
import { useConsole } from '../../../core/store'
import TemplateCard from './TemplateCard.vue'

defineProps<{ question: string }>()
const emit = defineEmits<{ choose: [preset: string, length: Length] }>()
const store = useConsole()
const preset = ref(store.view.home.preset)
</script>

<template>
  <h3 id="template-rules" class="eyebrow">1. {{ question }}</h3>
  <div class="presets" role="radiogroup" aria-labelledby="template-rules">
    <label v-for="{ id, name, description } in store.view.home.presets" :key="id" class="option-card">
      <input v-model="preset" type="radio" name="template-rules" :value="id" />
      <span>
        <strong>{{ name }}</strong>
        <span class="aside">{{ description }}</span>
      </span>
    </label>
  </div>
  <h3 class="eyebrow">2. How long?</h3>
  <div class="thirds">
    <TemplateCard
      v-for="length in LENGTHS"
      :key="length"
      :preset="preset"
      :length="length"
      @press="emit('choose', preset, length)"
    />
  </div>
</template>

<style scoped>
h3 {
  margin-top: 4px;
}
.presets,
.thirds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
.presets {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
@media (width >= 1250px) {
  .presets {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
.option-card {
  align-items: flex-start;
}
.option-card input {
  margin-top: 3px;
}
</style>
