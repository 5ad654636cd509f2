<script setup lang="ts">
import { Square, Timer } from '@lucide/vue'
import { isOwnPad, PAD_NAMES, PADS } from '@shared/sound'
import { computed } from 'vue'
import { useClock } from '../../../common/useClock'
import { PAD_KEYS, STOP_KEY } from '../../core/pad-keys'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import { formatSeconds } from '../../ui/time'

const TIMER_SECONDS = [10, 30, 60, 120, 300]

const store = useConsole()
const pads = computed(() =>
  PADS.flatMap((sound) => {
    const name = isOwnPad(sound) ? store.view.sound.files[sound]?.name.replace(/\.\w+$/, '') : PAD_NAMES[sound]
    return name === undefined ? [] : { sound, name }
  }),
)
const timer = computed(() => store.view.board.timer ?? null)
const leftMs = useClock(() => timer.value)
const setTimer = (seconds: number | null) => store.send({ type: 'set-timer', seconds })
</script>

<template>
  <div class="stacked gap-6" role="group" aria-label="Sounds and timer">
    <div class="pads">
      <AppButton
        v-for="{ sound, name } in pads"
        :key="sound"
        size="small"
        :title="name"
        :chord="PAD_KEYS[sound]"
        @press="store.send({ type: 'play-sound', sound })"
        >{{ name }}</AppButton
      >
      <AppButton size="small" :icon="Square" :chord="STOP_KEY" @press="store.send({ type: 'play-sound', sound: null })"
        >Stop</AppButton
      >
      <AppButton size="small" tone="quiet" @press="store.panel = 'sound'">Your own…</AppButton>
    </div>
    <div class="inline wraps gap-4">
      <Timer :size="16" aria-hidden="true" />
      <AppButton v-if="timer" class="grow" size="small" aria-label="Stop the timer" @press="setTimer(null)"
        >{{ formatSeconds(Math.ceil(leftMs / 1000)) }} · Stop the timer</AppButton
      >
      <template v-else>
        <AppButton
          v-for="seconds in TIMER_SECONDS"
          :key="seconds"
          class="grow time"
          size="small"
          :aria-label="`Timer of ${formatSeconds(seconds)}`"
          @press="setTimer(seconds)"
          >{{ formatSeconds(seconds) }}</AppButton
        >
      </template>
    </div>
  </div>
</template>

<style scoped>
.pads {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
  gap: 4px;
}
.app-button.time {
  padding-inline: 4px;
}
</style>
