<script setup lang="ts">
import { Bell } from '@lucide/vue'
import type { LiveView } from '@shared/console-view'
import { useConsole } from '../../core/store'
import DeskButton from '../../ui/DeskButton.vue'
import ToolButton from './ToolButton.vue'

defineProps<{ tools: LiveView['tools'] }>()
const store = useConsole()
</script>

<template>
  <ToolButton :tool="tools.solve" />
  <ToolButton :tool="tools.pass" />
  <ToolButton :tool="tools.wild" />
  <DeskButton size="small" chord="Ctrl+R" @press="store.isWheelOpen = true">Physical wheel</DeskButton>
  <ToolButton :tool="tools.finalSpin" :icon="Bell" />
</template>
