<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SoloScene } from '@shared/solo'
import type { Effects } from '../stage/useDirector'

defineProps<{ scene: SoloScene; view: BoardView; effects: Effects }>()
</script>

<template>
  <div>{{ scene.kind }}</div>
</template>
