<script setup lang="ts">
import FitText from '../../common/FitText.vue'

/** A screen reader is told every line, even one that the picture says better. */
defineProps<{ line: string; onStrip: boolean }>()
</script>

<template>
  <FitText
    class="caption"
    :class="onStrip ? 'on-strip' : 'alone'"
    role="status"
    :text="line"
    :size="60"
    wrap
  />
</template>

<style scoped>
.caption {
  position: absolute;
  height: var(--caption-height);
  line-height: 1.1;
  opacity: 0;
  will-change: opacity;
}

.on-strip {
  inset: var(--caption-top) calc(var(--strip-x) + var(--strip-side) + 30px) auto;
  color: var(--accent);
}

.alone {
  inset: auto var(--floor-right) var(--safe-y) var(--safe-x);
  border-inline: 30px solid transparent;
  background: var(--slab) border-box;
}

[data-caption] .caption {
  opacity: 1;
}
</style>
