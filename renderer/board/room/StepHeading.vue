<script setup lang="ts">
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ step: number; text: string }>()
</script>

<template>
  <div class="step-heading">
    <span class="step gilded slanted">{{ step }}</span>
    <HeadlineText class="text" :text="text" :size="68" wrap />
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.step-heading {
  display: flex;
  gap: 16px;
  text-transform: uppercase;
}

.step {
  align-self: center;
  width: 88px;
  font-size: 60px;
  font-weight: 900;
  line-height: 78px;
  text-align: center;
}

.text {
  flex: 1;
}
</style>
