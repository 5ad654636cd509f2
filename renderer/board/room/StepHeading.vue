<script setup lang="ts">
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ step: number; text: string }>()
</script>

<template>
  <div class="step-heading">
    <span class="step">{{ step }}</span>
    <HeadlineText class="text" :text="text" :size="68" wrap />
  </div>
</template>

<style scoped>
.step-heading {
  display: flex;
  gap: 18px;
  text-transform: uppercase;
}

.step {
  align-self: center;
  width: 84px;
  border-radius: 50%;
  background: var(--accent);
  color: var(--accent-ink);
  font-size: 62px;
  font-weight: 900;
  line-height: 84px;
  text-align: center;
}

.text {
  --align: left;

  flex: 1;
}
</style>
