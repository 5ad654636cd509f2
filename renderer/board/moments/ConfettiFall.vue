<script setup lang="ts">
import { scatter } from '../parts/scatter'

const FOILS = ['var(--accent)', 'var(--metal-high)', 'var(--metal-mid)', 'var(--glow)', 'var(--ink)']
/** Each flurry is one layer with a few pieces on it, which costs far less than a layer for every piece. */
const FLURRIES = 32
const PIECES_EACH = 5
/** The first flurries are shot from the two bottom corners. The rest fall from the roof. */
const SHOT = 16

const between = (low: number, high: number, item: number, trait: number) => low + scatter(item, trait) * (high - low)

const flurries = Array.from({ length: FLURRIES }, (_, flurry) => {
  const side = flurry % 2 ? 1 : -1
  const isShot = flurry < SHOT
  const pieces = Array.from({ length: PIECES_EACH }, (_, index) => {
    const piece = flurry * PIECES_EACH + index
    const [turn, reach] = [index * 137 + between(0, 50, piece, 1), Math.sqrt(index / (PIECES_EACH - 1)) * 54]
    return {
      fill: FOILS[piece % FOILS.length],
      transform: `rotate(${turn}) translate(${reach}) rotate(${between(0, 180, piece, 3)}) scale(${between(0.45, 1, piece, 4)})`,
    }
  })
  const style = {
    animationDelay: `${isShot ? between(0, 250, flurry, 5) : (flurry - SHOT) * 250}ms`,
    animationDuration: `${between(4000, 5600, flurry, 6)}ms`,
    '--side': side,
    '--x': `${side * between(380, 930, flurry, 7)}px`,
    '--peak': `${between(-80, 520, flurry, 8)}px`,
    '--drift': `${between(-140, 140, flurry, 9)}px`,
    '--axis': `${between(-1, 1, flurry, 10)}, 1, 0.7`,
  }
  return { isShot, pieces, style }
})
</script>

<!-- It falls behind the scenery, where it cannot hide a name or a figure. -->
<template>
  <div class="confetti" aria-hidden="true">
    <div
      v-for="({ isShot, pieces, style }, flurry) in flurries"
      :key="flurry"
      class="flurry"
      :class="{ shot: isShot }"
      :style="style"
    >
      <svg viewBox="-70 -70 140 140">
        <path v-for="(piece, index) in pieces" :key="index" v-bind="piece" d="M-15-6q15-6 30-2v14q-15-4-30 2z" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
}

.flurry {
  position: absolute;
  top: 0;
  left: 890px;
  width: 140px;
  height: 140px;
  opacity: 0;
  animation: fall linear;
}

.shot {
  animation-name: shoot;
}

@keyframes fall {
  from {
    opacity: 1;
    transform: translate(var(--x), -360px) rotate3d(var(--axis), 0deg);
  }

  to {
    opacity: 1;
    transform: translate(calc(var(--x) + var(--drift)), 1280px) rotate3d(var(--axis), 1100deg);
  }
}

@keyframes shoot {
  from {
    opacity: 1;
    transform: translate(calc(var(--side) * 1000px), 1100px) rotate3d(var(--axis), 0deg);
    animation-timing-function: cubic-bezier(0.1, 0.8, 0.4, 1);
  }

  18% {
    transform: translate(var(--x), var(--peak)) rotate3d(var(--axis), 300deg);
    animation-timing-function: cubic-bezier(0.3, 0.1, 0.7, 0.7);
  }

  to {
    opacity: 1;
    transform: translate(calc(var(--x) + var(--drift)), 1280px) rotate3d(var(--axis), 1300deg);
  }
}
</style>
