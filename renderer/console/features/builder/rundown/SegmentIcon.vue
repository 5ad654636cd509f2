<script setup lang="ts">
import { Clapperboard, Coffee, LifeBuoy, Mic, PartyPopper, Trophy, Zap } from '@lucide/vue'
import type { Segment } from '@shared/show-parts'
import type { Component } from 'vue'

const ICONS: Record<Segment['kind'], Component> = {
  title: Clapperboard,
  'toss-up': Zap,
  round: LifeBuoy,
  break: Coffee,
  interviews: Mic,
  bonus: Trophy,
  finale: PartyPopper,
}

defineProps<{ kind: Segment['kind'] }>()
</script>

<template>
  <component :is="ICONS[kind]" :class="['segment-icon', kind]" :size="15" aria-hidden="true" />
</template>

<style scoped>
.segment-icon {
  flex: none;
  color: var(--soft);
}
.toss-up {
  color: var(--info);
}
.round {
  color: var(--gold);
}
.bonus {
  color: var(--good);
}
</style>
