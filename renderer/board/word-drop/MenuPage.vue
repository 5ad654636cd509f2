<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ heading: string; kicker?: string }>()
</script>

<!-- The right half of a page: a heading over whatever there is to read and choose. -->
<template>
  <div class="menu-page veiled">
    <FitText v-if="kicker" class="above kicker" :text="kicker" :size="40" />
    <HeadlineText class="heading" :text="heading" :size="112" />
    <slot />
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.menu-page {
  --align: left;

  position: absolute;
  top: 50%;
  right: var(--safe-x);
  display: grid;
  gap: 20px;
  width: 780px;
  translate: 0 -50%;
}

.with-code .menu-page {
  top: 410px;
  scale: 0.8;
  transform-origin: left;
}

.above {
  height: 52px;
  margin-bottom: -24px;
}

.heading {
  height: 136px;
  text-transform: uppercase;
}
</style>
