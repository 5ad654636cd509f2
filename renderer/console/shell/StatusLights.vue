<script setup lang="ts">
import { AppWindow, CircleDot, Projector, Save, Volume2, VolumeOff, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import { outputs, soundStatus } from '../sound'
import { useConsole } from '../store'

const store = useConsole()

const PROJECTOR = {
  fullscreen: { text: 'Projector', state: 'good', icon: Projector },
  window: { text: 'Board in a window', state: 'plain', icon: AppWindow },
  unplugged: { text: 'Projector lost', state: 'bad', icon: Projector },
  crashed: { text: 'Board restarting', state: 'bad', icon: Projector },
  page: { text: 'Board page', state: 'good', icon: Projector },
  'no-page': { text: 'No board open', state: 'plain', icon: Projector },
}

const buzzers = computed(() => {
  if (!store.view.screens.focused) return { text: 'Buzzers off', state: 'bad' }
  return store.view.buzzers.armed ? { text: 'Buzzers live', state: 'live' } : { text: 'Buzzers', state: 'good' }
})

const sound = computed(() => {
  const { fileProblems, deviceProblem } = soundStatus.value
  if (store.view.sound.muted) return { text: 'Muted', state: 'plain', icon: VolumeX }
  const hasTrouble = deviceProblem !== null || Object.keys(fileProblems).length > 0
  if (!hasTrouble && outputs.value?.length === 0) return { text: 'Sound', state: 'plain', icon: VolumeOff }
  return hasTrouble
    ? { text: 'Check sound', state: 'bad', icon: Volume2 }
    : { text: 'Sound', state: 'good', icon: Volume2 }
})

const lights = computed(() => [
  { panel: 'projector' as const, ...PROJECTOR[store.view.screens.board] },
  { panel: 'buzzers' as const, icon: CircleDot, ...buzzers.value },
  { panel: 'sound' as const, ...sound.value },
])
</script>

<template>
  <div class="lights">
    <button
      v-for="{ panel, text, state, icon } in lights"
      :key="panel"
      :class="['light', state]"
      @click="store.panel = panel"
    >
      <component :is="icon" :size="15" aria-hidden="true" />{{ text }}
    </button>
    <span v-if="store.view.show" :class="['light', store.view.show.saveProblem ? 'bad' : 'good']">
      <Save :size="15" aria-hidden="true" />{{ store.view.show.saveProblem ? 'Not saved' : 'Saved' }}
    </span>
  </div>
</template>

<style scoped>
.lights {
  display: flex;
  flex: none;
  gap: 2px;
}
.light {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 28px;
  padding: 0 8px;
  border-radius: 14px;
  color: var(--soft);
  font-size: 12.5px;
  font-weight: 600;
}
button.light:is(.good, .plain):hover {
  background: var(--raised);
}
.good svg {
  color: var(--good);
}
.bad,
.live {
  background: var(--bad);
  color: #12151d;
}
.live {
  background: var(--good);
}
</style>
