<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ line: string; caption: string; onStrip: boolean }>()
</script>

<!-- A screen reader is told the whole line, even where the picture says it better. -->
<template>
  <p class="unseen" role="status">{{ line }}</p>
  <div v-if="caption" class="caption" :class="onStrip ? 'on-strip' : 'alone'" aria-hidden="true">
    <FitText :text="caption" :size="60" wrap />
  </div>
</template>

<style scoped>
.caption {
  position: absolute;
  display: grid;
  height: var(--caption-height);
  line-height: 1.1;
  will-change: opacity;
}

.on-strip {
  inset: calc(var(--strip-top) + 4px) calc(var(--strip-x) + var(--strip-side) + 30px) auto;
  color: var(--accent);
}

.alone {
  inset: auto var(--floor-right) var(--safe-y) var(--safe-x);
  padding-inline: 30px;
  background: var(--slab);
}

.unseen {
  position: absolute;
  opacity: 0;
}
</style>
