<script setup lang="ts">
import { placeColour } from '../../common/places'
import { scatter } from '../parts/scatter'

/** Most confetti falls at the sides, where no sign hides it. */
const across = (share: number) => 960 + Math.sign(share) * Math.abs(share) ** 0.45 * 960

const BRIGHT_PLACES = 8
const PIECES = Array.from({ length: 170 }, (_, piece) => ({
  left: `${across(scatter(piece, 1) * 2 - 1)}px`,
  background: piece % 3 ? placeColour(piece % BRIGHT_PLACES) : 'var(--accent)',
  animationDelay: `${scatter(piece, 2) ** 1.6 * 4500}ms`,
  animationDuration: `${3000 + scatter(piece, 3) * 2200}ms`,
  '--lean': `${(scatter(piece, 7) - 0.5) * 110}deg`,
  '--drift': `${(scatter(piece, 4) - 0.5) * 300}px`,
  '--tumble': `${(scatter(piece, 5) > 0.5 ? 1 : -1) * (500 + scatter(piece, 6) * 900)}deg`,
}))
</script>

<!-- It falls behind the signs, where it cannot hide a name or a figure. -->
<template>
  <div class="confetti" aria-hidden="true">
    <i v-for="(piece, index) in PIECES" :key="index" :style="piece" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
}

i {
  position: absolute;
  top: -220px;
  width: 30px;
  height: 18px;
  opacity: 0;
  animation: fall linear;
}

@keyframes fall {
  from {
    opacity: 1;
    transform: translate(0, 0) rotate(0) skewX(0);
  }

  to {
    opacity: 1;
    transform: translate(var(--drift), 1520px) rotate(var(--tumble)) skewX(var(--lean));
  }
}
</style>
