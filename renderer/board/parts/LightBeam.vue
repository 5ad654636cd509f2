<!-- A cone of light from the roof that fills its box. `--beam` gives it a colour. -->
<template>
  <div class="light-beam" aria-hidden="true" />
</template>

<style scoped>
.light-beam {
  --colour: color-mix(in srgb, var(--beam, var(--metal-high)) calc(50% * var(--scenery)), transparent);

  position: absolute;
  background: radial-gradient(50% 100% at 50% 100%, var(--colour) 20%, transparent);
  mask: linear-gradient(#000 80%, transparent);
  clip-path: polygon(42% 0, 58% 0, 100% 100%, 0 100%);
}

.transparent .light-beam {
  display: none;
}
</style>
