<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { starPoints } from '../../common/star'

defineProps<{ status: Podium['status'] }>()
</script>

<template>
  <svg viewBox="-40 -20 80 40" stroke="#05070f" stroke-width="3" stroke-linejoin="round" aria-hidden="true">
    <path v-if="status === 'turn'" d="M-27-10h54L0 17z" fill="#fff" />
    <g v-else-if="status === 'buzzed'">
      <polygon :points="starPoints(10, 24, 16)" fill="#fff" />
      <path d="M3-14-8 3h7l-2 11L8-3H1z" fill="#05070f" stroke="none" />
    </g>
    <g v-else-if="status === 'locked-out'">
      <circle r="20" fill="var(--alarm)" />
      <path d="M-8-8 8 8M8-8-8 8" stroke="#fff" stroke-width="6" stroke-linecap="round" />
    </g>
    <path v-else-if="status === 'winner'" d="M-24 16-30-12l17 11L0-19 13-1l17-11-6 28z" fill="var(--accent)" />
  </svg>
</template>
