<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import { phonesThatAre, SLOW_MS } from '../../core/phones'
import { useConsole } from '../../core/store'

/** A contestant, or all who share a team's buzzer. */
const props = defineProps<{ playerIds: number[] }>()
const store = useConsole()

const mark = computed(() => {
  const phones = phonesThatAre('seated', store.view.network).filter(({ player }) =>
    props.playerIds.includes(player.id ?? -1),
  )
  const [phone] = phones
  if (!phone) return null
  if (phones.length > 1) {
    const here = phones.filter(({ address }) => address !== null).length
    return { text: `×${here}`, label: `${here} of ${phones.length} phones are here`, state: here > 0 ? 'good' : 'away' }
  }
  if (phone.address === null) return { text: 'away', label: 'Their phone is away', state: 'away' }
  if (phone.roundTripMs === null) return { text: '', label: 'On a phone', state: 'good' }
  const ms = Math.round(phone.roundTripMs)
  return { text: `${ms} ms`, label: `On a phone, ${ms} ms round trip`, state: ms > SLOW_MS ? 'slow' : 'good' }
})
</script>

<template>
  <span v-if="mark" :class="['phone-mark', mark.state]" role="img" :aria-label="mark.label" :title="mark.label">
    <Smartphone :size="12" /><span class="phone-time">{{ mark.text }}</span>
  </span>
</template>

<style scoped>
.phone-mark {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 1px;
  color: var(--good);
  font-size: 11px;
  font-weight: 600;
  line-height: 1;
  white-space: nowrap;
}
.slow {
  color: var(--gold);
}
.away {
  color: var(--bad);
}
</style>
