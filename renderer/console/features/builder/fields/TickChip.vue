<script setup lang="ts">
defineProps<{ on: boolean; name: string }>()
const emit = defineEmits<{ toggle: [] }>()
</script>

<template>
  <label class="option-card chip" :title="name">
    <input type="checkbox" :checked="on" @change="emit('toggle')" />
    <span class="one-line">{{ name }}</span>
  </label>
</template>

<style scoped>
.chip {
  gap: 6px;
  min-width: 0;
  max-width: 100%;
  padding: 4px 9px 4px 7px;
  font-size: 13px;
}
</style>
