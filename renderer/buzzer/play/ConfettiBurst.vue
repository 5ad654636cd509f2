<script setup lang="ts">
import { onMounted } from 'vue'
import { scatter } from '../../board/parts/scatter'
import { placeColour } from '../../common/places'
import { vibrate } from '../vibrate'

const PIECES = Array.from({ length: 44 }, (_, piece) => ({
  '--across': `${(scatter(piece, 1) - 0.5) * 110}vw`,
  '--up': `${-25 - scatter(piece, 2) * 65}vh`,
  '--turn': `${(scatter(piece, 3) - 0.5) * 1400}deg`,
  animationDuration: `${1700 + scatter(piece, 4) * 1100}ms`,
  background: placeColour(piece % 8),
}))

onMounted(() => vibrate([60, 50, 60, 50, 200]))
</script>

<template>
  <div class="confetti" aria-hidden="true"><i v-for="(style, piece) in PIECES" :key="piece" :style="style" /></div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
  z-index: 2;
  overflow: hidden;
  pointer-events: none;
}

/* It rests out of sight, which is all that shows with reduced motion. */
i {
  position: absolute;
  top: 105%;
  left: 50%;
  width: 9px;
  height: 15px;
  border-radius: 2px;
  animation-name: burst;
}

@keyframes burst {
  from {
    animation-timing-function: cubic-bezier(0.1, 0.8, 0.3, 1);
  }

  35% {
    transform: translate(calc(var(--across) * 0.8), var(--up)) rotate(calc(var(--turn) * 0.4));
    animation-timing-function: ease-in;
  }

  to {
    transform: translate(var(--across), 0) rotate(var(--turn));
  }
}
</style>
