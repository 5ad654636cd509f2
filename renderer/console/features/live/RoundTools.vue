<script setup lang="ts">
import { Bell } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import ToolButton from './ToolButton.vue'

defineProps<{ tools: LiveView['tools'] }>()
const store = useConsole()
</script>

<template>
  <ToolButton :tool="tools.solve" />
  <ToolButton :tool="tools.pass" />
  <ToolButton :tool="tools.wild" />
  <AppButton size="small" chord="Ctrl+R" @press="store.isWheelOpen = true">Physical wheel</AppButton>
  <ToolButton :tool="tools.finalSpin" :icon="Bell" />
</template>
