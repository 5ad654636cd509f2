<script setup lang="ts">
import { computed } from 'vue'

const WIDE_LETTERS = /[MМΜWŴÆŒЖШЩЮЫФЉЊ@%]/u

/** `character` is empty for a hidden tile, and missing where the puzzle does not use the tile. */
const props = defineProps<{ character?: string }>()

const shape = computed(() => ({
  wide: WIDE_LETTERS.test(props.character ?? ''),
  tall: /\p{M}{2}/u.test(props.character?.normalize('NFD') ?? ''),
}))
</script>

<template>
  <div v-if="character === undefined" class="tile unused" />
  <div v-else class="tile face">
    <span :class="shape">{{ character }}</span>
  </div>
</template>

<style scoped>
.tile {
  border-radius: 5px;
}

.unused {
  display: grid;
  place-items: center;
  background:
    linear-gradient(128deg, var(--tile-facet) 50%, transparent 50.5%),
    linear-gradient(var(--tile-unused-high), var(--tile-unused-low));
  box-shadow: inset 0 2px 0 var(--tile-motif);
}

.unused::after {
  content: '';
  width: 42px;
  height: 54px;
  background: var(--tile-motif);
  clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
}

.face {
  display: flex;
  justify-content: center;
  background: var(--tile-face);
  box-shadow: inset 0 -5px 0 #1b2a5a30;
  color: #07070c;
  font: 800 90px/130px var(--font-text);
}

.wide {
  scale: 0.85 1;
}

/* Shortened from the baseline, so that the word still stands on one line. */
.tall {
  scale: 1 0.86;
  transform-origin: 50% 98px;
}
</style>
