<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { WordDropScene } from '@shared/word-drop'
import type { Effects } from '../stage/useDirector'

defineProps<{ scene: WordDropScene; view: BoardView; effects: Effects }>()
</script>

<template>
  <div>{{ scene.kind }}</div>
</template>
