<script setup lang="ts">
import { useId } from 'vue'
import { starPoints } from '../../common/star'

const TONES = ['low', 'mid', 'high', 'high', 'mid', 'mid', 'low', 'mid', 'low']

const id = useId()
const metal = `url(#${id})`
</script>

<template>
  <svg class="champions-cup" viewBox="-100 -10 200 290" aria-hidden="true">
    <linearGradient :id="id">
      <stop v-for="(tone, index) in TONES" :key="index" :offset="index / 8" :stop-color="`var(--metal-${tone})`" />
    </linearGradient>
    <g v-for="side in [-1, 1]" :key="side" :transform="`scale(${side} 1)`" fill="none" stroke-linecap="round">
      <path d="M54 34c26-26 52 0 32 38C74 94 50 100 38 118" stroke="var(--metal-low)" stroke-width="11" />
      <path d="M54 33c26-26 51 0 31 38C73 93 49 99 37 117" stroke="var(--metal-mid)" stroke-width="6" />
    </g>
    <g :fill="metal">
      <path d="M-9 148h18c0 34 6 44 30 56h-78c24-12 30-22 30-56z" />
      <path d="M-58 14H58c2 70-14 122-58 140C-44 136-60 84-58 14z" />
      <rect x="-20" y="150" width="40" height="11" rx="5.5" />
      <rect x="-65" y="4" width="130" height="13" rx="6.5" />
      <rect x="-46" y="202" width="92" height="12" rx="4" />
    </g>
    <path d="M-58 19H58" stroke="var(--metal-low)" stroke-width="3" opacity="0.6" />
    <polygon
      :points="starPoints(5, 30, 13)"
      transform="translate(0 72)"
      fill="var(--metal-low)"
      stroke="var(--metal-high)"
      stroke-width="1.5"
    />
    <path d="M-54 214H54l6 48H-60z" fill="var(--panel-low)" stroke="var(--metal-mid)" stroke-width="2" />
    <rect x="-32" y="227" width="64" height="22" rx="3" :fill="metal" />
    <rect x="-68" y="261" width="136" height="11" rx="4" :fill="metal" />
    <polygon :points="starPoints(4, 20, 3)" transform="translate(-36 10)" fill="#fff" />
  </svg>
</template>

<style scoped>
.champions-cup {
  animation: lift 700ms 250ms ease-out backwards;
}

@keyframes lift {
  from {
    opacity: 0;
    transform: translateY(60px);
  }
}
</style>
