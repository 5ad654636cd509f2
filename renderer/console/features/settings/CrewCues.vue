<script setup lang="ts">
import { CREW_MOMENT_NAMES, type Crew } from '@shared/crew'
import { computed } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const store = useConsole()
const crew = computed(() => store.view.crew)
const set = (changes: Partial<Crew>) => store.send({ type: 'set-crew', crew: changes })
const textIn = ({ target }: Event): string => (target as HTMLInputElement).value.trim()
</script>

<template>
  <div class="stacked gap-8">
    <label class="option-card">
      <input type="checkbox" :checked="crew.on" @change="set({ on: !crew.on })" />
      <span>
        <strong>Send cues to the crew</strong>
        <span class="aside">OSC messages for a lighting desk or QLab.</span>
      </span>
    </label>
    <template v-if="crew.on">
      <div class="inline">
        <label class="stacked gap-4 grow"
          >Receiver’s address<input
            type="text"
            :default-value.camel="crew.address"
            @change="set({ address: textIn($event) })"
        /></label>
        <label class="stacked gap-4"
          >Port<input
            class="port"
            type="number"
            :default-value.camel="crew.port"
            @change="set({ port: Number(textIn($event)) })"
        /></label>
      </div>
      <div v-for="(name, moment) in CREW_MOMENT_NAMES" :key="moment" class="inline gap-6">
        <span class="moment">{{ name }}</span>
        <input
          class="grow"
          type="text"
          spellcheck="false"
          placeholder="Nothing"
          :aria-label="`Message for: ${name}`"
          :default-value.camel="crew.messages[moment] ?? ''"
          @change="set({ messages: { [moment]: textIn($event) } })"
        />
        <AppButton size="small" :aria-label="`Test: ${name}`" @press="store.send({ type: 'test-crew', moment })"
          >Test</AppButton
        >
      </div>
      <p class="aside" role="status">
        {{ crew.tested ?? 'An address, then any arguments. {seat} and {segment} stand for numbers, from 1.' }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.moment {
  flex: 0 0 116px;
}
input[type='text'] {
  min-width: 0;
}
.port {
  width: 96px;
}
</style>
