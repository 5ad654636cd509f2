<script setup lang="ts">
import type { Component } from 'vue'
import AppButton from './AppButton.vue'

/** A small button with no words. `label` is its accessible name, and its tooltip unless it is given a `title`. */
defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <AppButton tone="quiet" size="small" :icon="icon" :aria-label="label" :title="label" />
</template>
