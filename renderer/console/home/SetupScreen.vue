<script setup lang="ts">
import { ArrowLeft, ListChecks, Play } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import BuzzerList from '../settings/BuzzerList.vue'
import DisplayPicker from '../settings/DisplayPicker.vue'
import { useConsole } from '../store'
import DeskButton from '../ui/DeskButton.vue'
import { draftNames } from './draft'
import NameList from './NameList.vue'

const emit = defineEmits<{ back: [] }>()
const store = useConsole()
const home = computed(() => store.view.home)
const names = ref(home.value.names.length > 0 ? [...home.value.names] : ['', '', ''])
const preset = ref(home.value.preset)

/** An empty field is an empty seat. */
const entered = computed(() => names.value.filter((name) => name.trim() !== ''))
watchEffect((onCleanup) => {
  draftNames.value = entered.value.length >= 2 ? entered.value : names.value
  onCleanup(() => (draftNames.value = null))
})
</script>

<template>
  <main class="setup">
    <form @submit.prevent="store.send({ type: 'new-show', names: entered, preset })">
      <section class="desk-panel stacked">
        <h2>Who is playing?</h2>
        <NameList v-model="names" />
      </section>

      <section class="desk-panel stacked">
        <h2 id="presets">Which rules?</h2>
        <div class="stacked options" role="radiogroup" aria-labelledby="presets">
          <label v-for="{ id, name, description } in home.presets" :key="id" class="option-card">
            <input v-model="preset" type="radio" name="preset" :value="id" />
            <span>
              <strong>{{ name }}</strong>
              <span class="aside">{{ description }}</span>
            </span>
          </label>
        </div>
        <h2>Where is the board?</h2>
        <DisplayPicker />
      </section>

      <section class="desk-panel stacked">
        <h2>Buzzers</h2>
        <BuzzerList />
      </section>

      <div class="inline actions">
        <DeskButton size="large" :icon="ArrowLeft" @press="emit('back')">Back</DeskButton>
        <p v-if="store.remark && !store.panel" class="trouble" role="alert">{{ store.remark.text }}</p>
        <p v-else class="aside one-line">{{ home.pack.name }}: {{ home.pack.size.toLocaleString() }}</p>
        <DeskButton class="push" size="large" :icon="ListChecks" @press="store.panel = 'check'"
          >Pre-show check</DeskButton
        >
        <DeskButton tone="primary" size="large" :icon="Play" chord="Enter" submit>Start show</DeskButton>
      </div>
    </form>
  </main>
</template>

<style scoped>
.setup {
  min-height: 0;
  padding: 4px 12px 12px;
}
form {
  display: grid;
  grid-template: minmax(0, 1fr) auto / repeat(3, minmax(0, 1fr));
  gap: 12px;
  max-width: 1400px;
  height: 100%;
  margin: 0 auto;
}
section {
  padding: 16px;
  overflow-y: auto;
}
section > :deep(*) {
  flex: none;
}
h2 {
  font-size: 18px;
}
.options {
  gap: 6px;
}
.actions {
  grid-column: 1 / -1;
  gap: 12px;
}
.actions .trouble {
  font-size: 15px;
}
</style>
