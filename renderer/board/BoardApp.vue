<script setup lang="ts">
import BoardStage from './stage/BoardStage.vue'
import { useBoardStore } from './store'

const board = useBoardStore()
</script>

<template>
  <BoardStage v-if="board.view" :view="board.view" :cues="board.cues" />
</template>
