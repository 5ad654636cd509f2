<script setup lang="ts">
/** As large as `--cell`. */
defineProps<{ letter: string; tone?: 'lit' | 'gold' | 'faint' }>()
</script>

<template>
  <div class="letter-tile" :class="tone">{{ letter }}</div>
</template>

<style scoped>
.letter-tile {
  flex: none;
  width: calc(var(--cell) * 0.94);
  height: calc(var(--cell) * 0.94);
  margin: calc(var(--cell) * 0.03);
  border-radius: calc(var(--cell) * 0.04);
  background: var(--tile-face);
  box-shadow:
    inset 0 calc(var(--cell) * -0.045) 0 #1b2a5a30,
    inset 0 0 0 2px #1b2a5a14;
  color: #07070c;
  font: 800 calc(var(--cell) * 0.7) / calc(var(--cell) * 0.92) var(--font-text);
  text-align: center;
}

.lit {
  background: linear-gradient(#fff3, transparent 60%), color-mix(in oklab, var(--key), var(--light) 30%);
  box-shadow: inset 0 0 0 calc(var(--cell) * 0.04) var(--ink-soft);
  color: #fff;
}

/* This theme's key colour is the well's own black. */
[data-theme='contrast'] .lit {
  background: var(--accent);
  color: var(--accent-ink);
}

.gold {
  background: linear-gradient(#fff9, transparent 60%), var(--accent);
  box-shadow:
    inset 0 0 0 calc(var(--cell) * 0.04) #fff,
    0 0 calc(var(--cell) * 0.3) var(--bulb);
}

.faint {
  background: var(--panel-low);
  box-shadow: inset 0 0 0 3px var(--edge);
  color: var(--ink-soft);
}
</style>
