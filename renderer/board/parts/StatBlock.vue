<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ label: string }>()
</script>

<!-- A figure under its name, with no box. -->
<template>
  <div class="stat-block" role="group" :aria-label="label">
    <FitText class="label kicker" :text="label" :size="30" />
    <slot />
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.stat-block {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

.label {
  flex: none;
  height: 44px;
}
</style>
