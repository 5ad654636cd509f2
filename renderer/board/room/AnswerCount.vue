<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'

defineProps<{ count: number }>()
const t = useTranslator()
</script>

<template>
  <div class="answer-count">
    <FitText class="count" :text="t.number(count)" :size="52" tabular />
    <FitText class="label" :text="t('room.locked-in', { count })" :size="26" />
  </div>
</template>

<style scoped>
/* Its own layer, so that a new count repaints nothing else. */
.answer-count {
  display: grid;
  grid-template-rows: 58px 30px;
  width: 200px;
  padding: 0 12px 6px;
  border: 2px solid var(--edge);
  border-radius: 18px;
  background: var(--panel-low);
  will-change: opacity;
}

.count {
  font-weight: 900;
}

.label {
  color: var(--ink-soft);
}
</style>
