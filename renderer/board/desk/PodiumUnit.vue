<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { NAMES } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useCountUp } from '../parts/useCountUp'
import { useStage } from '../stage/context'
import StatusBadge from './StatusBadge.vue'

const props = defineProps<{
  podium: Podium
  narrow: boolean
  /** Keeps a row for tokens, so that money lines up with the neighbours who hold some. */
  tokenRow: boolean
}>()

const { money } = useStage()
const inRound = computed(() => props.podium.roundMoney !== null)
const roundMoney = useCountUp(() => props.podium.roundMoney ?? 0)
const total = useCountUp(() => props.podium.total)
</script>

<template>
  <div
    class="podium"
    :class="{ narrow }"
    role="group"
    :aria-label="podium.name"
    :data-status="podium.status"
    :style="placeStyle(podium.place)"
  >
    <div class="nameplate">
      <FitText :text="podium.name" :size="narrow ? 34 : 42" wrap />
    </div>
    <div class="screen">
      <FitText class="money" :text="money(inRound ? roundMoney : total)" :size="narrow ? 56 : 72" tabular />
      <div class="holdings">
        <FitText class="total" :text="inRound ? `Total ${money(total)}` : 'Total'" :size="28" tabular />
        <div v-if="podium.tokens.length > 0 || (narrow && tokenRow)" class="tokens">
          <span
            v-for="(token, index) in podium.tokens"
            :key="index"
            class="token"
            role="img"
            :aria-label="NAMES[token.kind]"
            ><TokenIcon :kind="token.kind"
          /></span>
        </div>
      </div>
    </div>
    <StatusBadge class="badge" :status="podium.status" />
  </div>
</template>

<style scoped>
.podium {
  position: relative;
  display: grid;
  flex: 0 1 480px;
  grid-template: 58px 1fr / minmax(0, 1fr);
  min-width: 0;
  height: 190px;
  padding: 0 5px 5px;
  border-radius: 16px;
  background: linear-gradient(#ffffff47, transparent 30px, transparent 58px, #0006), var(--place);
}

.nameplate {
  display: grid;
  padding: 6px 6px 2px;
  color: var(--place-ink);
  line-height: 1.04;
}

.screen {
  display: flex;
  flex-direction: column;
  padding: 2px 8px 5px;
  border-radius: 4px 4px 12px 12px;
  background: linear-gradient(#03040c, color-mix(in srgb, var(--place) calc(22% * var(--scenery)), #03040c));
}

.money {
  flex: 1;
  font-weight: 900;
}

.holdings {
  display: flex;
  justify-content: center;
  gap: 0 8px;
  height: 38px;
}

.total {
  flex: 1 0 50%;
  color: var(--ink-soft);
  font-family: var(--font-text);
  font-weight: 650;
}

.tokens {
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: 0;
  border-radius: 10px;
}

.token {
  flex: 0 1 42px;
  width: 42px;
  min-width: 0;
  height: 100%;
  animation: collect 500ms cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
}

.token svg {
  display: block;
  width: 100%;
  height: 100%;
}

.narrow .holdings {
  flex-direction: column;
  height: auto;
}

.narrow .total {
  flex: 0 0 30px;
}

.narrow .tokens {
  height: 32px;
}

.badge {
  position: absolute;
  top: -27px;
  left: calc(50% - 32px);
  width: 64px;
  height: 32px;
  overflow: visible;
}

[data-status='turn'],
[data-status='buzzed'],
[data-status='winner'] {
  box-shadow:
    0 0 0 5px var(--ring, #fff),
    0 0 30px 10px var(--place);
}

[data-status='turn'] .screen {
  background: linear-gradient(#03040c, color-mix(in srgb, var(--place) calc(50% * var(--scenery)), #03040c));
}

[data-status='buzzed'] .screen,
[data-status='winner'] .screen {
  --ink-soft: #0b0b12;

  background: var(--tile-face);
  color: #0b0b12;
}

[data-status='buzzed'] .tokens:has(.token),
[data-status='winner'] .tokens:has(.token) {
  background: #0b0b12;
}

[data-status='winner'] {
  --ring: var(--accent);
  --tile-face: linear-gradient(#fff6cf, var(--accent));
}

[data-status='locked-out'],
[data-status='sitting-out'] {
  background: color-mix(in srgb, var(--place) 28%, #14161f);
  color: #a9aebf;
}

[data-status='locked-out'] .nameplate,
[data-status='sitting-out'] .nameplate {
  color: #d5d9e6;
}

[data-status='locked-out'] .screen {
  background: repeating-linear-gradient(-45deg, #03040c 0 14px, #22242f 14px 28px);
}

[data-status='sitting-out'] {
  scale: 0.9;
  transform-origin: bottom;
}

@keyframes collect {
  from {
    transform: scale(0);
  }
}
</style>
