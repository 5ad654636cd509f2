<script setup lang="ts">
import { useTranslator } from '../../common/translator'

const t = useTranslator()
</script>

<template>
  <div class="paused-sign">{{ t('board.paused') }}</div>
</template>

<style scoped>
.paused-sign {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 9px 22px;
  border: 2px solid var(--edge);
  border-radius: 30px;
  background: var(--panel-low);
  color: var(--ink-soft);
  font: 700 26px/1.1 var(--font-text);
}

.paused-sign::before {
  content: '';
  box-sizing: border-box;
  width: 18px;
  height: 20px;
  border-inline: 6px solid;
}
</style>
