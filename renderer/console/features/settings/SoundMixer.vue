<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue'
import type { Mixer } from '@shared/sound'
import { computed, onMounted } from 'vue'
import { inBrowser } from '../../core/device'
import { choosePlaysHere, findOutputs, outputs as found, playsHere, soundStatus, testSound } from '../../core/sound'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const LEVELS = { volume: 'Volume', music: 'Music', beds: 'Background', effects: 'Effects' } as const

const store = useConsole()
const sound = computed(() => store.view.sound)
const outputs = computed(() => {
  const { device } = sound.value
  const present = found.value ?? []
  return device && !present.some(({ id }) => id === device.id) ? [...present, device] : present
})

const set = (mixer: Partial<Mixer>) => store.send({ type: 'set-mixer', mixer })
const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value

// On Linux a new output may go unannounced until the list is asked for.
onMounted(findOutputs)
</script>

<template>
  <div class="stacked">
    <label v-if="store.view.network.standalone" class="option-card">
      <input type="checkbox" :checked="playsHere" @change="choosePlaysHere(!playsHere)" />
      <span>
        <strong>Play sound on this device</strong>
        <span class="aside">Through the speakers that its system has chosen.</span>
      </span>
    </label>
    <p v-else-if="inBrowser" class="aside">The computer that runs Wheelhouse plays the sound. These are its levels.</p>
    <label v-for="(name, level) in LEVELS" :key="level" class="labelled control">
      {{ name }}
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        :value="sound[level]"
        @input="set({ [level]: Number(valueOf($event)) })"
      />
    </label>
    <label v-if="!inBrowser" class="labelled control">
      Output
      <select
        :value="sound.device?.id ?? ''"
        @change="set({ device: outputs.find(({ id }) => id === valueOf($event)) ?? null })"
      >
        <option value="">System default</option>
        <option v-for="{ id, label } in outputs" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <p v-if="soundStatus.deviceProblem" class="trouble" role="alert">{{ soundStatus.deviceProblem }}</p>
    <p v-else-if="found?.length === 0" class="trouble">This computer lists no speakers. Check its sound settings.</p>
    <div class="inline">
      <AppButton v-if="playsHere" :icon="Volume2" @press="testSound('solve')">Test sound</AppButton>
      <AppButton :icon="VolumeX" :aria-pressed="sound.muted" @press="set({ muted: !sound.muted })">Mute</AppButton>
    </div>
  </div>
</template>

<style scoped>
.control {
  --label-width: 88px;
}
</style>
