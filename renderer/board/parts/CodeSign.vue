<script setup lang="ts">
import QrCode from '../../common/QrCode.vue'
import { useTranslator } from '../../common/translator'
import MarqueeSign from './MarqueeSign.vue'

defineProps<{ link: string; size: number }>()
const t = useTranslator()
</script>

<template>
  <MarqueeSign class="code-sign" :width="size" :height="size">
    <QrCode class="code" :text="link" :label="t('spoken.code')" />
  </MarqueeSign>
</template>

<style scoped>
/* Nothing may pass over the code while a camera reads it. */
.code-sign :deep(.panel::after) {
  content: none;
}

.code {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
