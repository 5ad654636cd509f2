<script setup lang="ts">
import type { SoloView } from '@shared/solo'

defineProps<{ game: SoloView }>()
</script>

<template>
  <main>{{ game.name }}</main>
</template>
