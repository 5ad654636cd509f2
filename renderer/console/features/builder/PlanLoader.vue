<script setup lang="ts">
import type { Plan } from '@shared/plan'
import type { PackSummary } from '@shared/workshop-view'
import { onMounted, shallowRef } from 'vue'
import PlanEditor from './PlanEditor.vue'

const props = defineProps<{ planId: string; packs: PackSummary[] }>()

const opened = shallowRef<Plan | null>(null)
onMounted(async () => (opened.value = await window.desk.ask<'plan'>({ type: 'plan', planId: props.planId })))
</script>

<template>
  <PlanEditor v-if="opened" :plan-id="planId" :opened="opened" :packs="packs" />
</template>
