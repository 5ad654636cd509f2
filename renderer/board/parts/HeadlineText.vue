<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ text: string; size: number; wrap?: boolean }>()
</script>

<template>
  <FitText class="headline" :text="text" :size="size" :wrap="wrap" />
</template>

<style scoped>
.headline {
  font-weight: 900;
  line-height: 1.16;
  filter: var(--keyline,) drop-shadow(0 4px 0 #3a1f00) drop-shadow(0 8px 8px #0009);
}

.headline :deep(span) {
  background: var(--headline) 0 0 / 100% 1lh;
  background-clip: text;
  color: transparent;
}
</style>
