<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import AppButton from '../../../ui/AppButton.vue'

defineProps<{ heading: string; line: string; adding: string }>()
const emit = defineEmits<{ add: [] }>()
const rows = useTemplateRef('rows')

/** The new row is ready to be typed over. */
async function add(): Promise<void> {
  const before = rows.value?.children.length ?? 0
  emit('add')
  await nextTick()
  const field = rows.value?.children[before]?.querySelector('input')
  field?.focus()
  field?.select()
}
</script>

<template>
  <section class="stacked list" :aria-label="heading">
    <div class="inline">
      <div class="words">
        <h2 class="inline">{{ heading }} <slot name="tally" /></h2>
        <p class="aside">{{ line }}</p>
      </div>
      <AppButton size="small" :icon="Plus" @press="add">{{ adding }}</AppButton>
    </div>
    <ul ref="rows" class="stacked">
      <slot />
    </ul>
  </section>
</template>

<style scoped>
.list {
  gap: 8px;
}
.words {
  flex: 1;
}
h2 {
  font-size: 16px;
}
ul {
  gap: 4px;
}
ul > :deep(li) {
  display: flex;
  align-items: center;
  gap: 4px;
}
ul > :deep(li > input) {
  flex: 1;
  width: 0;
  text-overflow: ellipsis;
}
</style>
