<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import SpotLight from '../parts/SpotLight.vue'
import { useCountUp } from '../parts/useCountUp'
import { useTimedValue } from '../state/useTimedValue'

const HOLD_MS = 500
const DRAIN_MS = 1400

/** `podium` is as it was before the wedge, and `left` as it is after. Without `left`, only the turn is lost. */
const props = defineProps<{ title: string; podium: Podium; left?: Podium }>()
const t = useTranslator()

const hold = useTimedValue<true>()
hold.show(true, HOLD_MS)
const money = useCountUp(() => (hold.current.value ? props.podium : props.left)?.roundMoney ?? 0, DRAIN_MS)
const isKept = (name: string) => props.left?.tokens.some((token) => token.name === name)
</script>

<template>
  <div class="victim" :style="{ ...placeStyle(podium.place), '--drain': `${DRAIN_MS}ms ${HOLD_MS}ms` }">
    <SpotLight class="light" />
    <FitText class="title" :text="title" :size="250" />
    <div class="desk" :class="{ short: !left }">
      <div class="nameplate"><FitText :text="podium.name" :size="left ? 110 : 170" /></div>
      <div v-if="left" class="screen">
        <div v-if="podium.roundMoney" class="level" />
        <FitText class="money" :text="t.money(money)" :size="230" tabular />
        <div class="tokens">
          <span v-for="(token, index) in podium.tokens" :key="index" :class="{ lost: !isKept(token.name) }">
            <TokenIcon :kind="token.kind" :picture="token.picture" />
          </span>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.victim {
  position: absolute;
  inset: 0;
  isolation: isolate;
  font-weight: 900;
}

.light {
  --spread: 26deg;

  inset: -300px 200px 130px;
}

.title {
  position: absolute;
  inset: 80px var(--safe-x) auto;
  height: 300px;
  text-transform: uppercase;
  filter: var(--keyline);
  animation: fall 380ms cubic-bezier(0.3, 1.3, 0.5, 1) backwards;
}

.desk {
  position: absolute;
  inset: 430px 360px 130px;
  display: grid;
  grid-template-rows: 150px 1fr;
}

.short {
  inset: 520px 300px 280px;
  grid-template-rows: 1fr;
}

.desk::after {
  content: '';
  position: absolute;
  inset: calc(100% + 6px) 0 -130px;
  background: linear-gradient(var(--place), transparent);
  opacity: calc(0.3 * var(--scenery));
}

.transparent .desk::after {
  content: none;
}

.nameplate {
  display: grid;
  padding: 0 40px;
  background: linear-gradient(#fff4, transparent 55%), var(--place);
  color: var(--place-ink);
}

.screen {
  position: relative;
  border: 8px solid var(--place);
  border-top: 0;
  background: #03040c;
}

.level,
.money {
  position: absolute;
  inset: 0;
}

.level {
  background: linear-gradient(
    color-mix(in oklab, var(--accent) 74%, #000),
    color-mix(in oklab, var(--accent) 46%, #000)
  );
  transform: scaleY(0);
  transform-origin: bottom;
  animation: drain var(--drain) ease-out backwards;
}

.money {
  inset: 0 30px;
  will-change: opacity;
}

.tokens {
  position: absolute;
  inset: auto 0 -56px;
  display: flex;
  justify-content: center;
  font-size: 110px;
}

.tokens > * {
  display: flex;
  min-width: 0;
}

.lost {
  opacity: 0;
  animation: drop var(--drain) ease-in backwards;
}

@keyframes fall {
  from {
    transform: translateY(-420px);
  }
}

@keyframes drain {
  from {
    transform: scaleY(1);
  }
}

@keyframes drop {
  from {
    opacity: 1;
  }

  to {
    transform: translateY(260px) rotate(50deg);
  }
}
</style>
