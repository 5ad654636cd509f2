<!-- A block that stands on the floor and is mirrored in it. `--face` gives it a colour, and `--depth` its top's height. -->
<template>
  <div class="stage-desk"><slot /></div>
</template>

<style scoped>
.stage-desk {
  --colour: var(--face, var(--panel-high));

  position: relative;
  border-top: 6px solid;
  border-image: var(--metal) 1;
  background:
    linear-gradient(112deg, rgb(255 255 255 / calc(0.07 * var(--scenery))) 32%, transparent 32.2%),
    radial-gradient(75% 110% at 50% 0, var(--colour), transparent), var(--shade);
  box-shadow:
    inset 0 -4px var(--edge),
    0 14px 30px -10px var(--glow),
    inset 0 0 0 calc(3px * (1 - var(--scenery))) var(--edge);
}

.stage-desk::before,
.stage-desk::after {
  content: '';
  position: absolute;
  opacity: var(--scenery);
}

.stage-desk::before {
  inset: auto 0 calc(100% + 6px);
  height: var(--depth, 34px);
  background:
    radial-gradient(60% 130% at 50% 90%, #ffffff70, transparent), linear-gradient(var(--shade), var(--colour));
  clip-path: polygon(var(--depth, 34px) 0, calc(100% - var(--depth, 34px)) 0, 100% 100%, 0 100%);
}

.stage-desk::after {
  inset: calc(100% + 4px) 0 auto;
  height: 130px;
  background: linear-gradient(color-mix(in srgb, var(--colour) 50%, transparent), transparent);
}

.transparent .stage-desk::after {
  content: none;
}
</style>
