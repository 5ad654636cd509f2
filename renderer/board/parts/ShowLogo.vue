<script setup lang="ts">
import { ref } from 'vue'

defineProps<{ src: string | null }>()

const broken = ref<string | null>(null)
</script>

<!-- The host's picture, or the slot where there is none that loads. -->
<template>
  <img v-if="src && src !== broken" class="logo" :src="src" alt="" @error="broken = src" />
  <slot v-else />
</template>

<style scoped>
.logo {
  width: var(--logo-width);
  height: var(--logo-height);
  object-fit: contain;
}
</style>
