<script setup lang="ts">
import StageDesk from '../parts/StageDesk.vue'
import LetterTile from './LetterTile.vue'
</script>

<!-- The tiles pile up from the bottom row, and the last is drawn still falling. -->
<template>
  <div class="tile-logo" role="img" aria-label="Word Drop">
    <StageDesk class="base" />
    <LetterTile
      v-for="(letter, index) in 'WORDDROP'"
      :key="index"
      class="tile"
      :letter="letter"
      :tone="index === 3 ? 'lit' : index < 4 ? undefined : 'gold'"
      :style="{ animationDelay: `${((index + 4) % 8) * 70}ms` }"
    />
  </div>
</template>

<style scoped>
.tile-logo {
  --cell: 208px;

  position: relative;
  display: grid;
  grid-template-columns: repeat(4, auto);
  margin-bottom: 270px;
}

.tile-logo .base {
  position: absolute;
  inset: calc(100% + 8px) -50px auto;
  height: 130px;
}

.tile {
  position: relative;
  animation: drop 420ms cubic-bezier(0.4, 0, 0.6, 1.25) backwards;
}

.tile:nth-child(5) {
  translate: 12px -70px;
  rotate: 7deg;
}

@keyframes drop {
  from {
    opacity: 0;
    transform: translateY(-300px);
  }
}
</style>
