<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import { useCountUp } from '../parts/useCountUp'
import { useStage } from '../state/context'
import StatusBadge from './StatusBadge.vue'

const LIT: Podium['status'][] = ['turn', 'buzzed', 'winner']

const props = defineProps<{
  podium: Podium
  narrow: boolean
  /** Half as tall, for two rows. */
  low?: boolean
  /** Keeps a row for tokens, so that money lines up with the neighbours who hold some. */
  tokenRow: boolean
}>()

const t = useTranslator()
const { isLarge } = useStage()
const inRound = computed(() => props.podium.roundMoney !== null)
const counted = useCountUp(() => props.podium.roundMoney ?? 0)
/** It only counts up, since a Bankrupt has drained the money in its own shot. */
const roundMoney = computed(() => Math.min(counted.value, props.podium.roundMoney ?? 0))
const total = useCountUp(() => props.podium.total)
const sizes = computed(() => {
  if (props.low) return { name: 36, money: isLarge.value ? 51 : 48, total: 26 }
  return props.narrow ? { name: 34, money: 56, total: 28 } : { name: 44, money: 76, total: 28 }
})
const totalText = computed(() => {
  const amount = t.money(total.value)
  // In two rows of large print there is room for one figure.
  if (props.low && isLarge.value) return ''
  if (props.low || isLarge.value) return inRound.value ? amount : ''
  return t(inRound.value ? 'board.total-amount' : 'board.total', { amount })
})
</script>

<template>
  <div
    class="podium"
    :class="{ narrow, low, wide: !narrow && !low, lit: LIT.includes(podium.status) }"
    role="group"
    :aria-label="podium.name"
    :data-status="podium.status"
    :style="placeStyle(podium.place)"
  >
    <div class="nameplate">
      <FitText :text="podium.name" :size="sizes.name" :wrap="!low" />
    </div>
    <div class="screen">
      <FitText class="money" :text="t.money(inRound ? roundMoney : total)" :size="sizes.money" tabular />
      <div class="holdings">
        <FitText v-if="totalText" class="total" :text="totalText" :size="sizes.total" tabular />
        <div
          v-if="podium.tokens.length > 0 || (narrow && tokenRow)"
          class="tokens"
          :style="{ '--held': podium.tokens.length }"
        >
          <span
            v-for="(token, index) in podium.tokens"
            :key="index"
            class="token"
            role="img"
            :aria-label="t(`name.${token.kind}`)"
            ><TokenIcon :kind="token.kind" :picture="token.picture"
          /></span>
        </div>
      </div>
    </div>
    <StatusBadge class="badge" :status="podium.status" />
  </div>
</template>

<style scoped>
.podium {
  --body: color-mix(in oklab, var(--place) 88%, #000);

  position: relative;
  display: grid;
  flex: 0 1 490px;
  grid-template: 58px 1fr / minmax(0, 1fr);
  min-width: 0;
  height: 190px;
  padding: 0 5px 7px;
  border-radius: 10px 10px 3px 3px;
  background:
    linear-gradient(rgb(255 255 255 / calc(0.4 * var(--scenery))), transparent 22px, #0002 58px, #0008), var(--body);
  will-change: opacity;
}

/* Its reflection in the floor. Gradients are drawn much faster than a shadow. */
.podium:not(.low)::after {
  content: '';
  position: absolute;
  inset: calc(100% + 4px) 0 -54px;
  background: linear-gradient(var(--ring, var(--body)), transparent);
  opacity: calc(var(--reflection, 0.22) * var(--scenery));
}

.transparent .podium::after {
  content: none;
}

.nameplate {
  display: grid;
  padding: 4px 6px 2px;
  color: var(--place-ink);
  line-height: 1.08;
}

.screen {
  display: flex;
  flex-direction: column;
  padding: 0 6px 2px;
  background:
    linear-gradient(172deg, #ffffff14 34%, transparent 34.5%),
    linear-gradient(#03040c 40%, color-mix(in srgb, var(--place) calc(20% * var(--scenery)), #03040c));
}

.money {
  flex: 1;
  font-weight: 900;
}

.holdings {
  display: flex;
  gap: 0 8px;
  height: 36px;
}

.total {
  flex: 1 0 46%;
  color: var(--ink-soft);
  font-family: var(--font-text);
  font-weight: 600;
}

/* An empty spacer opposite the tokens keeps the total centred, until the tokens need its room. */
.wide .holdings:has(.token)::before {
  content: '';
  flex: 1 1 0;
}

.wide .holdings:has(.token) .total {
  flex: 0 0 220px;
}

.wide .tokens {
  flex: 1 1 0;
  justify-content: end;
  min-width: min(var(--held) * 30px, 100% - 236px);
}

.tokens {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 2px;
  min-width: 0;
}

.token {
  flex: 0 1 50px;
  width: 50px;
  min-width: 0;
  aspect-ratio: 1;
  animation: collect 500ms cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
}

.token svg {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: 22%;
  background: var(--token-ground, none);
}

.narrow .holdings {
  flex-direction: column;
  height: auto;
}

.narrow .total {
  flex: 0 0 31px;
}

.narrow .tokens {
  align-items: center;
  height: 32px;
}

.narrow .token {
  flex-basis: 32px;
}

.badge {
  position: absolute;
  top: -27px;
  left: calc(50% - 32px);
  width: 64px;
  height: 32px;
  overflow: visible;
}

/* Whoever is playing has the only white screen. */
.lit {
  --body: var(--place);
  --ring: #fff;
  --reflection: 0.5;

  outline: 5px solid var(--ring);
}

.lit .screen {
  --ink-soft: #0b0b12;
  --token-ground: #141a3c;

  background: var(--tile-face);
  color: #0b0b12;
}

[data-status='winner'] {
  --ring: var(--accent);
  --tile-face: linear-gradient(#fff6cf, var(--accent));
}

[data-status='locked-out'],
[data-status='sitting-out'] {
  --body: color-mix(in srgb, var(--place) 28%, #14161f);

  color: #a9aebf;
}

[data-status='locked-out'] .nameplate,
[data-status='sitting-out'] .nameplate {
  color: #d5d9e6;
}

[data-status='locked-out'] .screen {
  background: repeating-linear-gradient(-45deg, #03040c 0 14px, #191b25 14px 28px);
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

<style scoped src="./low-podium.css"></style>
