<!-- Takes the set's lights down, or colours them, over the whole of any display. `--veil` is what lies over them. -->
<template>
  <div class="set-shade" aria-hidden="true" />
</template>

<style scoped>
.set-shade {
  position: absolute;
  inset: -240px -400px;
  z-index: -2;
  background: var(--veil, #000);
}

.transparent .set-shade {
  display: none;
}
</style>
