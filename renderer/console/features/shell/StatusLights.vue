<script setup lang="ts">
import { AppWindow, CircleDot, MonitorSmartphone, Projector, Save, Volume2, VolumeOff, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import { awaitsGesture, outputs, playsHere, soundStatus } from '../../core/sound'
import { useConsole } from '../../core/store'

const store = useConsole()

const PROJECTOR = {
  fullscreen: { text: 'Projector', state: 'good', icon: Projector },
  window: { text: 'Board in a window', state: 'plain', icon: AppWindow },
  shared: { text: 'One screen', state: 'good', icon: Projector },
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
  if (!playsHere.value && store.view.network.standalone) return { text: 'Silent here', state: 'plain', icon: VolumeOff }
  if (playsHere.value && awaitsGesture.value) return { text: 'Click for sound', state: 'plain', icon: VolumeOff }
  const hasTrouble = deviceProblem !== null || Object.keys(fileProblems).length > 0
  if (!hasTrouble && outputs.value?.length === 0) return { text: 'Sound', state: 'plain', icon: VolumeOff }
  return hasTrouble
    ? { text: 'Check sound', state: 'bad', icon: Volume2 }
    : { text: 'Sound', state: 'good', icon: Volume2 }
})

const devices = computed(() => {
  const { reach, problem, devices } = store.view.network
  if (reach === 'off') return null
  if (problem) return { text: 'Offline', label: `Second screens are offline: ${problem}`, state: 'bad' }
  const count = devices.filter(({ address }) => address !== null).length
  return { text: count, label: `Second screens: ${count} connected`, state: count > 0 ? 'good' : 'plain' }
})

const lights = computed(() => [
  { panel: 'projector' as const, ...PROJECTOR[store.view.screens.board] },
  { panel: 'buzzers' as const, icon: CircleDot, ...buzzers.value },
  { panel: 'sound' as const, ...sound.value },
])
</script>

<template>
  <div class="inline lights">
    <button
      v-for="{ panel, text, state, icon } in lights"
      :key="panel"
      :class="['light', state]"
      @click="store.panel = panel"
    >
      <component :is="icon" :size="15" /><span class="words">{{ text }}</span>
    </button>
    <button
      v-if="devices"
      :class="['light', 'devices', devices.state]"
      :aria-label="devices.label"
      :title="devices.label"
      @click="store.panel = 'screens'"
    >
      <MonitorSmartphone :size="15" />{{ devices.text }}
    </button>
    <span v-if="store.view.show" :class="['light', store.view.show.saveProblem ? 'bad' : 'good']">
      <Save :size="15" /><span class="words">{{ store.view.show.saveProblem ? 'Not saved' : 'Saved' }}</span>
    </span>
  </div>
</template>

<style scoped>
.lights {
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
:where(.mouse) button.light:is(.good, .plain):hover {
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
.touch .light {
  justify-content: center;
  border-radius: 10px;
}
.touch .light svg {
  width: 18px;
  height: 18px;
}
:is(.tablet, .compact) .words {
  position: absolute;
  clip-path: inset(50%);
}
@media (width >= 1100px) {
  :is(.tablet, .compact) button .words {
    position: static;
    clip-path: none;
  }
}
/* These can be hidden, since the warnings also show any fault. */
@media (width < 700px) {
  .compact .light:not(.devices) {
    display: none;
  }
}
</style>
