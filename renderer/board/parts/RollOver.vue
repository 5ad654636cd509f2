<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ text: string; was?: string; size: number }>()
</script>

<!-- A figure that reads `was` until `--rolls-at`, and then rolls over to its own value. -->
<template>
  <div class="roll-over">
    <template v-if="was && was !== text">
      <FitText class="was" :text="was" :size="size" aria-hidden="true" />
      <FitText class="now" :text="text" :size="size" />
    </template>
    <FitText v-else :text="text" :size="size" />
  </div>
</template>

<style scoped>
.roll-over {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.roll-over > * {
  grid-area: 1 / 1;
}

.was {
  opacity: 0;
  translate: 0 -35%;
  animation: roll-out 180ms var(--rolls-at) ease-in backwards;
}

.now {
  animation: roll-in 240ms calc(var(--rolls-at) + 160ms) ease-out backwards;
}

@keyframes roll-out {
  from {
    opacity: 1;
    translate: 0 0;
  }
}

@keyframes roll-in {
  from {
    opacity: 0;
    translate: 0 35%;
  }
}
</style>
