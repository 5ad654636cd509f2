<script setup lang="ts">
import type { Reach } from '@shared/network'
import { computed, useId } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const CHOICES: { reach: Reach; name: string; detail: string }[] = [
  { reach: 'off', name: 'Off', detail: 'Wheelhouse uses no network.' },
  { reach: 'local', name: 'This computer only', detail: 'For OBS or a Stream Deck here.' },
  { reach: 'lan', name: 'The local network', detail: 'For phones, tablets and TVs on the same Wi-Fi.' },
]

const store = useConsole()
const group = useId()
const network = computed(() => store.view.network)
const choices = computed(() => CHOICES.filter(({ reach }) => reach !== 'off' || !network.value.standalone))
const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value
</script>

<template>
  <div class="stacked">
    <h3>Who can connect?</h3>
    <div class="stacked gap-6" role="radiogroup" aria-label="Who can connect?">
      <label v-for="{ reach, name, detail } in choices" :key="reach" class="option-card">
        <input
          type="radio"
          :name="group"
          :checked="network.reach === reach"
          @change="store.send({ type: 'set-network', reach })"
        />
        <span>
          <strong>{{ name }}</strong>
          <span class="aside">{{ detail }}</span>
        </span>
      </label>
    </div>

    <template v-if="network.problem">
      <p class="trouble" role="alert">{{ network.problem }}</p>
      <div class="inline">
        <AppButton tone="primary" @press="store.send({ type: 'set-network', port: 0 })">Use a free port</AppButton>
        <AppButton @press="store.send({ type: 'set-network' })">Try again</AppButton>
      </div>
    </template>
    <label v-if="network.reach !== 'off' && !network.standalone" class="inline field">
      Port
      <input
        type="number"
        min="1"
        max="65535"
        :value="network.port"
        @change="store.send({ type: 'set-network', port: Number(valueOf($event)) })"
      />
    </label>
    <label v-if="network.addresses.length > 1" class="inline field">
      Address
      <select :value="network.addresses[0]" @change="store.send({ type: 'set-network', address: valueOf($event) })">
        <option v-for="address in network.addresses" :key="address">{{ address }}</option>
      </select>
    </label>
    <template v-if="network.reach === 'lan'">
      <p v-if="network.addresses.length === 0" class="trouble" role="alert">
        This computer is on no network. Join the room’s Wi-Fi, or a phone’s hotspot.
      </p>
      <p v-else class="aside">
        If a phone cannot open its link, let Wheelhouse through this computer’s firewall. Guest Wi-Fi often keeps
        devices apart, and a phone’s hotspot does not.
      </p>
    </template>
  </div>
</template>

<style scoped>
.field {
  justify-content: space-between;
}
.field > * {
  width: 160px;
}
</style>
