<script setup lang="ts">
import QrCode from '../../common/QrCode.vue'
import { useTranslator } from '../../common/translator'

defineProps<{ link: string; size: number }>()
const t = useTranslator()
</script>

<!-- A light box that stands on the floor and lights it. Nothing may pass over the code while a camera reads it. -->
<template>
  <div class="code-sign" :style="{ width: `${size}px`, height: `${size}px` }">
    <QrCode class="code" :text="link" :label="t('spoken.code')" />
  </div>
</template>

<style scoped>
.code-sign {
  position: relative;
  padding: 7px;
  background: var(--metal);
  box-shadow: 0 0 90px 6px color-mix(in srgb, var(--glow) 70%, transparent);
}

.code {
  display: block;
  width: 100%;
  height: 100%;
}

.code-sign::before,
.code-sign::after {
  content: '';
  position: absolute;
  opacity: var(--scenery);
}

/* Its side. */
.code-sign::before {
  inset: 0 auto 0 100%;
  width: 26px;
  background: linear-gradient(var(--metal-mid), var(--metal-low) 40%, var(--shade));
  clip-path: polygon(0 0, 100% 22px, 100% calc(100% - 26px), 0 100%);
}

.code-sign::after {
  inset: calc(100% + 6px) -70px auto;
  height: 170px;
  background: linear-gradient(color-mix(in srgb, var(--ink-soft) 46%, transparent), transparent 90%);
  clip-path: polygon(70px 0, calc(100% - 70px) 0, 100% 100%, 0 100%);
}

.transparent .code-sign::after {
  content: none;
}
</style>
