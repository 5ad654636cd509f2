<script setup lang="ts">
/** A name, the line that explains it, and its control, which drops below them where it does not fit beside. */
defineProps<{ name: string; line: string }>()
</script>

<template>
  <div class="setting" role="group" :aria-label="name">
    <p>
      <strong>{{ name }}</strong>
      <span class="aside">{{ line }}</span>
    </p>
    <div class="control"><slot /></div>
  </div>
</template>

<style scoped>
.setting,
.control {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 14px;
  min-width: 0;
}
p {
  display: grid;
  flex: 1 1 160px;
}
strong {
  font-weight: 600;
}
.control {
  gap: 6px;
}
</style>
