<script setup lang="ts">
import { Check, Smartphone, Tablet, Tv, UserMinus, X } from '@lucide/vue'
import type { DeviceView } from '@shared/network'
import { computed } from 'vue'
import { SLOW_MS } from '../../core/phones'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const ROLES = {
  buzzer: { name: 'No seat yet', icon: Smartphone },
  host: { name: 'Host page', icon: Tablet },
  board: { name: 'Board', icon: Tv },
}

const store = useConsole()
const rankOf = ({ player, role }: DeviceView): number =>
  player ? (player.state === 'asking' ? 0 : 1) : role === 'buzzer' ? 3 : 2
const devices = computed(() => store.view.network.devices.toSorted((a, b) => rankOf(a) - rankOf(b)))

const nameOf = ({ player, role }: DeviceView): string => player?.name ?? ROLES[role].name
const answer = ({ id }: DeviceView, accept: boolean) => store.send({ type: 'answer-phone', deviceId: id, accept })
</script>

<template>
  <div class="stacked">
    <h3>Who is connected?</h3>
    <p v-if="devices.length === 0" class="aside">Nobody yet. A device appears here as soon as it opens a link.</p>
    <ul v-else class="stacked devices" aria-label="Devices">
      <li v-for="device in devices" :key="device.id" :class="['inline', device.player?.state]">
        <component :is="ROLES[device.role].icon" :size="18" />
        <div class="who">
          <strong class="one-line" :title="nameOf(device)">{{ nameOf(device) }}</strong>
          <span class="aside one-line" :title="device.address ?? undefined">
            {{ device.kind }}
            <span v-if="device.address === null" class="trouble">· away</span>
            <span v-else-if="device.roundTripMs !== null" :class="{ trouble: device.roundTripMs > SLOW_MS }">
              · {{ device.roundTripMs }} ms
            </span>
          </span>
        </div>
        <AppButton
          v-if="device.player?.state === 'asking'"
          size="small"
          tone="good"
          :icon="Check"
          :title="device.player.effect ?? 'Approve'"
          :aria-label="`Approve ${nameOf(device)}`"
          @press="answer(device, true)"
        />
        <AppButton
          v-if="device.player"
          size="small"
          :icon="UserMinus"
          title="Make this phone choose again"
          :aria-label="`Unseat ${nameOf(device)}`"
          @press="answer(device, false)"
        />
        <AppButton
          size="small"
          :icon="X"
          title="Remove this device"
          :aria-label="`Remove ${nameOf(device)}`"
          @press="store.send({ type: 'remove-device', deviceId: device.id })"
        />
      </li>
    </ul>
    <AppButton v-if="store.view.network.removed > 0" tone="quiet" @press="store.send({ type: 'readmit-devices' })">
      Let removed devices back in ({{ store.view.network.removed }})
    </AppButton>
  </div>
</template>

<style scoped>
.devices {
  gap: 4px;
  max-height: 350px;
  overflow-y: auto;
}
.devices li {
  gap: 6px;
  padding: 4px 6px 4px 8px;
  border-radius: 7px;
  background: var(--ground);
}
.devices .asking {
  background: #173d2c;
}
li > * {
  flex: none;
}
li > .who {
  display: grid;
  flex: 1;
  min-width: 0;
}
</style>
