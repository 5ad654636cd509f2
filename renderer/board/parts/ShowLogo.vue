<script setup lang="ts">
import { ref } from 'vue'

defineProps<{ src: string | null }>()

const broken = ref<string | null>(null)
</script>

<!-- The host's logo. The slot shows instead if there is none, or if it fails to load. -->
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
