<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue'
import { computed, onUnmounted } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

const store = useConsole()
const isUp = computed(() => store.view.board.scene.kind === 'test-card')
onUnmounted(() => store.send({ type: 'release', what: 'test-card' }))
</script>

<template>
  <AppButton :icon="Grid3x3" :aria-pressed="isUp" @press="store.send({ type: 'test-card', on: !isUp })">
    {{ isUp ? 'Hide the test card' : 'Show the test card' }}
  </AppButton>
  <p class="aside">All four corners should show, the circle should be round, and each grey should differ.</p>
</template>
