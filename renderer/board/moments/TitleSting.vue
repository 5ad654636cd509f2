<script setup lang="ts">
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ title: string }>()
</script>

<!-- Names a new way to play, in the light that it brings. The slot is its picture. -->
<template>
  <div class="sting">
    <div class="picture"><slot /></div>
    <HeadlineText class="title" :text="title" :size="260" />
  </div>
</template>

<style scoped>
.sting {
  --from: -1100px;

  position: absolute;
  inset: 110px var(--safe-x) 270px;
  display: grid;
  grid-template-rows: 380px 1fr;
}

.picture {
  display: flex;
  justify-content: center;
  animation: slide-in 500ms cubic-bezier(0.2, 1.1, 0.4, 1) backwards;
}

.picture > :deep(svg) {
  width: 380px;
}

.title {
  text-transform: uppercase;
  animation: slide-in 500ms 120ms cubic-bezier(0.2, 1.1, 0.4, 1) backwards;
}
</style>
