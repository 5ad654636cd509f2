<script setup lang="ts">
import WheelEmblem from '../../board/parts/WheelEmblem.vue'
import { useFlick } from './useFlick'

const emit = defineEmits<{ flick: [] }>()
const { degrees, listeners } = useFlick(() => emit('flick'))
</script>

<!-- Only a handle: the wheel that counts is on the board, and the force of a flick makes no difference to it. -->
<template>
  <div class="handle" data-flick v-on="listeners">
    <WheelEmblem class="disc" :style="{ rotate: `${degrees}deg` }" />
  </div>
</template>

<style scoped>
.handle {
  container-type: size;
  display: grid;
  place-content: center;
  overflow: clip;
  cursor: grab;
  touch-action: none;
}

.disc {
  width: 100cqmin;
  will-change: rotate;
  animation: nudge 2.6s 0.4s ease-in-out 2;
}

@keyframes nudge {
  15% {
    transform: rotate(18deg);
  }

  40% {
    transform: none;
  }
}
</style>
