<!-- Slanted bands of light that cross the picture once, and are gone. `--wipe` is their colour. -->
<template>
  <div class="light-wipe" aria-hidden="true" />
</template>

<style scoped>
.light-wipe {
  --band: var(--wipe, var(--light));

  position: absolute;
  inset: -180px 0;
  background: linear-gradient(
    102deg,
    transparent 14%,
    var(--accent) 14.05% 14.8%,
    transparent 14.85% 18%,
    var(--glow) 18.05% 22%,
    var(--band) 22.05%,
    color-mix(in oklab, var(--band) 50%, #000) 45%,
    var(--band) 70%,
    var(--glow) 79%,
    var(--ink) 79.05% 80%,
    transparent 80.05% 83%,
    var(--accent) 83.05% 86%,
    transparent 86.05%
  );
  opacity: 0;
  animation: wipe 640ms cubic-bezier(0.4, 0.1, 0.6, 0.9);
}

@keyframes wipe {
  from {
    opacity: 1;
    translate: -20% 0;
  }

  to {
    opacity: 1;
    translate: 100% 0;
  }
}
</style>
