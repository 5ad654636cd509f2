<script setup lang="ts">
import type { Tool } from '@shared/desk-view'
import type { Component } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'

defineProps<{ tool: Tool; icon?: Component }>()
const store = useConsole()
</script>

<template>
  <AppButton size="small" :icon="icon" :chord="tool.key" :why-not="tool.whyNot" @press="store.step(tool.command)">
    {{ tool.label }}
  </AppButton>
</template>
