<script setup lang="ts">
import type { WordDropView } from '@shared/word-drop'

defineProps<{ game: WordDropView }>()
</script>

<template>
  <main>{{ game.name }}</main>
</template>
