<script setup lang="ts">
import type { Options } from '@shared/console-commands'
import { ZOOMS } from '@shared/vocabulary'
import { computed } from 'vue'
import { inBrowser } from '../../core/device'
import { useConsole } from '../../core/store'
import OptionSwitch from './OptionSwitch.vue'

const TURN_SECONDS = [5, 10, 15, 20, 30, 60]

const store = useConsole()
const options = computed(() => store.view.options)
const set = (changes: Partial<Options>) => store.send({ type: 'set-options', options: changes })
const numberIn = ({ target }: Event): number => Number((target as HTMLInputElement).value)
</script>

<template>
  <div class="stacked">
    <label class="option-card">
      <span>
        <strong>Turn clock</strong>
        <span class="aside"
          >Counts down each decision in a round. It only sounds; you decide whether the turn passes.</span
        >
      </span>
      <select class="push" :value="options.turnSeconds ?? 0" @change="set({ turnSeconds: numberIn($event) || null })">
        <option :value="0">Off</option>
        <option v-for="seconds in TURN_SECONDS" :key="seconds" :value="seconds">{{ seconds }} seconds</option>
      </select>
    </label>
    <OptionSwitch option="buzzerSpins" name="Contestants spin with their buzzer">
      Only on their own turn. You can still spin for them.
    </OptionSwitch>
    <OptionSwitch option="hostPlays" name="I am playing too">
      The desk hides the answers, and checks a solution that you type. A sealed pack always does.
    </OptionSwitch>
    <OptionSwitch option="largePrint" name="Large print on the board"
      >Names, money and captions are half as large again.</OptionSwitch
    >
    <label v-if="!inBrowser" class="option-card">
      <strong>Size of this desk</strong>
      <select class="push" :value="options.zoom" @change="set({ zoom: numberIn($event) as Options['zoom'] })">
        <option v-for="zoom in ZOOMS" :key="zoom" :value="zoom">{{ zoom * 100 }}%</option>
      </select>
    </label>
    <label class="option-card">
      <span>
        <strong>Width of the board as text</strong>
        <span class="aside">In characters, for Copy as text under the miniature.</span>
      </span>
      <input
        class="push width"
        type="number"
        min="14"
        max="120"
        :value="options.textWidth"
        @change="set({ textWidth: numberIn($event) })"
      />
    </label>
  </div>
</template>

<style scoped>
.option-card .push {
  flex: none;
  margin-left: auto;
}
.width {
  width: 80px;
}
</style>
