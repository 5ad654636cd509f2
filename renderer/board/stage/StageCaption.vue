<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ line: string; isShown: boolean; onStrip: boolean }>()
</script>

<!-- A screen reader is told every line, even one that the picture says better. -->
<template>
  <div role="status" :class="isShown ? ['caption', onStrip ? 'on-strip' : 'alone'] : 'unseen'">
    <FitText v-if="isShown" :text="line" :size="60" wrap />
    <template v-else>{{ line }}</template>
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
