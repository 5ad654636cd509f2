<script setup lang="ts">
import type { Tool } from '@shared/desk-view'
import type { Component } from 'vue'
import { useConsole } from '../../core/store'
import DeskButton from '../../ui/DeskButton.vue'

defineProps<{ tool: Tool; icon?: Component }>()
const store = useConsole()
</script>

<template>
  <DeskButton size="small" :icon="icon" :chord="tool.key" :why-not="tool.whyNot" @press="store.step(tool.command)">
    {{ tool.label }}
  </DeskButton>
</template>
