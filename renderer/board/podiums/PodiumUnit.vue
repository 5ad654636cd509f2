<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import { useCountUp } from '../parts/useCountUp'
import StatusBadge from './StatusBadge.vue'

const props = defineProps<{
  podium: Podium
  narrow: boolean
  /** Half as tall, for two rows. */
  low?: boolean
  /** Keeps a row for tokens, so that money lines up with the neighbours who hold some. */
  tokenRow: boolean
}>()

const t = useTranslator()
const inRound = computed(() => props.podium.roundMoney !== null)
const roundMoney = useCountUp(() => props.podium.roundMoney ?? 0)
const total = useCountUp(() => props.podium.total)
const sizes = computed(() => {
  if (props.low) return { name: 36, money: 48, total: 26 }
  return props.narrow ? { name: 34, money: 56, total: 28 } : { name: 44, money: 76, total: 28 }
})
const totalText = computed(() => {
  const amount = t.money(total.value)
  if (props.low) return inRound.value ? amount : ''
  return t(inRound.value ? 'board.total-amount' : 'board.total', { amount })
})
</script>

<template>
  <div
    class="podium"
    :class="{ narrow, low, wide: !narrow && !low }"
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
  flex: 0 1 490px;
  grid-template: 56px 1fr / minmax(0, 1fr);
  min-width: 0;
  height: 190px;
  padding: 0 4px 4px;
  border: 3px solid transparent;
  border-radius: 20px;
  background:
    linear-gradient(rgb(255 255 255 / calc(0.36 * var(--scenery))), transparent 24px, #0002 56px, #0005) padding-box,
    linear-gradient(var(--body), var(--body)) padding-box,
    var(--trim, var(--metal)) border-box;
  box-shadow: 0 10px 18px #000a;

  --body: var(--place);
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
  border-radius: 4px 4px 13px 13px;
  background:
    linear-gradient(172deg, #ffffff17 34%, transparent 34.5%),
    radial-gradient(
      80% 110% at 50% 110%,
      color-mix(in srgb, var(--place) calc(var(--lit, 30%) * var(--scenery)), #03040c),
      #03040c
    );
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

[data-status='turn'],
[data-status='buzzed'],
[data-status='winner'] {
  --trim: linear-gradient(var(--ring, #fff), var(--ring, #fff));
  --lit: 62%;

  box-shadow:
    0 0 0 4px var(--ring, #fff),
    0 0 34px 14px var(--place);
}

[data-status='turn'] .screen {
  --ink-soft: #fff;

  text-shadow: 0 2px 3px #000;
}

[data-status='buzzed'] .screen,
[data-status='winner'] .screen {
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
  --trim: linear-gradient(#5a6078, #2a2e40);
  --lit: 12%;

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
