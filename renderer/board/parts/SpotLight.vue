<!-- A beam from the roof, and its pool on the floor at the bottom of the box. `--beam` is its colour. -->
<template>
  <div class="spot-light" aria-hidden="true" />
</template>

<style scoped>
.spot-light {
  --haze: color-mix(in srgb, var(--beam, var(--ink-soft)) calc(40% * var(--scenery)), transparent);

  position: absolute;
  top: -300px;
  z-index: -1;
}

.spot-light::before {
  content: '';
  position: absolute;
  inset: 0;
  background: conic-gradient(
    from calc(180deg - var(--spread)) at 50% 0,
    transparent,
    var(--haze) calc(var(--spread) * 0.5) calc(var(--spread) * 1.5),
    transparent calc(var(--spread) * 2)
  );
  mask: linear-gradient(#000 20%, #0006 80%, transparent);
}

.spot-light::after {
  content: '';
  position: absolute;
  inset: auto -15% -110px;
  height: 220px;
  background: radial-gradient(closest-side, var(--haze) 40%, transparent);
}

.transparent .spot-light {
  display: none;
}
</style>
