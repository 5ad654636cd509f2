<script setup lang="ts">
defineProps<{ on: boolean }>()
const emit = defineEmits<{ toggle: [] }>()
</script>

<template>
  <input type="checkbox" role="switch" :checked="on" @change="emit('toggle')" />
</template>

<style scoped>
input {
  flex: none;
  width: 38px;
  height: 22px;
  margin: 0;
  border-radius: 11px;
  background: radial-gradient(circle, var(--soft) 7px, transparent 8px) left / 22px no-repeat #3a445c;
  cursor: pointer;
  transition: background-position 120ms;
  appearance: none;
}
input:checked {
  background: radial-gradient(circle, #12151d 7px, transparent 8px) right / 22px no-repeat var(--gold);
}
/* A transparent border makes the touch target larger than the switch. */
.touch input {
  box-sizing: content-box;
  border: solid transparent;
  border-width: 11px 3px;
  border-radius: 14px / 22px;
  background-clip: padding-box;
}
</style>
