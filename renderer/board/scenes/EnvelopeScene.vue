<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { useId } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import NamePlate from '../parts/NamePlate.vue'

defineProps<{ podium?: Podium; prize: { name: string | null; value: number }; won: boolean }>()

const id = useId()
const t = useTranslator()
</script>

<template>
  <div class="envelope-scene" :class="{ won }">
    <div class="envelope">
      <svg class="back" viewBox="0 0 1100 640" aria-hidden="true">
        <path
          d="M0 330 24 130Q28 96 60 84L500 6q50-10 100 0l440 78q32 12 36 46l24 200v290q0 20-20 20H20q-20 0-20-20z"
          fill="var(--metal-low)"
        />
      </svg>
      <div class="card">
        <FitText v-if="prize.name" class="name" :text="prize.name" :size="110" wrap />
        <FitText class="value" :text="t.money(prize.value)" :size="prize.name ? 84 : 190" />
      </div>
      <svg
        viewBox="0 0 1100 640"
        stroke="var(--metal-high)"
        stroke-width="3"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        <linearGradient :id="`${id}-sides`" x2="0" y2="1">
          <stop stop-color="var(--metal-high)" />
          <stop offset="0.3" stop-color="var(--metal-mid)" />
          <stop offset="1" stop-color="var(--metal-low)" />
        </linearGradient>
        <linearGradient :id="`${id}-front`" x2="0" y2="1">
          <stop stop-color="var(--metal-high)" />
          <stop offset="1" stop-color="var(--metal-mid)" />
        </linearGradient>
        <path d="M0 330 550 520l550-190v290q0 20-20 20H20q-20 0-20-20z" :fill="`url(#${id}-sides)`" />
        <path d="M8 634 500 456q50-18 100 0l492 178q-5 6-12 6H20q-7 0-12-6z" :fill="`url(#${id}-front)`" />
        <circle cx="550" cy="510" r="50" fill="#b80f28" stroke="#7a0618" stroke-width="8" />
        <path d="m550 474 9 27 27 9-27 9-9 27-9-27-27-9 27-9z" fill="var(--metal-high)" stroke="none" />
      </svg>
    </div>
    <NamePlate
      v-if="podium"
      :name="podium.name"
      :place="podium.place"
      :caption="t(won ? 'board.envelope-won' : 'board.envelope-lost', { team: podium.team ? podium.name : '' })"
    />
  </div>
</template>

<style scoped>
.envelope-scene {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 20px;
}

.envelope {
  position: relative;
  width: 1100px;
  height: 640px;
  filter: var(--keyline);
}

svg {
  position: absolute;
  inset: 0;
}

.back {
  transform-origin: 50% 100%;
  animation: unfold 450ms ease-out backwards;
}

.card {
  position: absolute;
  inset: 50px 60px 100px;
  display: flex;
  flex-direction: column;
  padding: 36px 48px 190px;
  border-radius: 18px;
  outline: 4px solid #c99420;
  outline-offset: -20px;
  background: var(--tile-face);
  color: #3c4358;
  font-weight: 900;
  transform-origin: 50% 100%;
  animation: draw 800ms 300ms cubic-bezier(0.2, 0.9, 0.3, 1) backwards;
}

.won .card {
  box-shadow: 0 0 90px var(--bulb);
  color: #9c0a1e;
}

.name {
  flex: 1.7;
}

.value {
  flex: 1;
}

@keyframes unfold {
  from {
    transform: scaleY(0.48);
  }
}

@keyframes draw {
  from {
    opacity: 0;
    transform: translateY(80px) scale(0.6);
  }
}
</style>
