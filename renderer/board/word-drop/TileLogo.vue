<script setup lang="ts">
import LetterTile from './LetterTile.vue'
</script>

<!-- The last letter is drawn still falling. -->
<template>
  <div class="tile-logo" role="img" aria-label="Word Drop">
    <LetterTile
      v-for="(letter, index) in 'WORDDROP'"
      :key="index"
      :letter="letter"
      :tone="index === 7 ? 'lit' : index < 4 ? 'gold' : undefined"
      :style="{ animationDelay: `${index * 70}ms` }"
    />
  </div>
</template>

<style scoped>
.tile-logo {
  --cell: 176px;

  display: flex;
  justify-content: center;
}

.tile-logo > * {
  animation: drop 420ms cubic-bezier(0.4, 0, 0.6, 1.25) backwards;
}

.tile-logo > :nth-child(5) {
  margin-left: calc(var(--cell) * 0.4);
}

.tile-logo > :last-child {
  translate: 10px -52px;
  rotate: 7deg;
}

@keyframes drop {
  from {
    opacity: 0;
    transform: translateY(-300px);
  }
}
</style>
