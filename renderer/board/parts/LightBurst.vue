<!-- Rays and a glow, for behind whatever has just been won. `--beam` is their colour. -->
<template>
  <div class="light-burst" aria-hidden="true" />
</template>

<style scoped>
.light-burst {
  --ray: color-mix(in srgb, var(--beam, var(--metal-mid)) calc(46% * var(--scenery)), transparent);

  position: absolute;
  z-index: -1;
  background:
    radial-gradient(closest-side, var(--ray) 10%, transparent 60%),
    repeating-conic-gradient(transparent 0 3deg, var(--ray) 7deg, transparent 11deg 15deg),
    repeating-conic-gradient(transparent 0 20deg, var(--ray) 21deg, transparent 22deg 24deg);
  mask: radial-gradient(closest-side, #000 20%, transparent);
}

.transparent .light-burst {
  display: none;
}
</style>
