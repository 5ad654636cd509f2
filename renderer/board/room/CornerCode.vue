<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import QrCode from '../../common/QrCode.vue'
import { useTranslator } from '../../common/translator'
import { linkTo } from './address'

defineProps<{ address: string }>()
const t = useTranslator()
</script>

<template>
  <div class="corner-code">
    <QrCode class="code" :text="linkTo(address)" :label="t('spoken.code')" />
    <FitText class="line to-type" :text="address" :size="26" translate="no" />
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
/* Its own layer, or it would share one with the podiums that lies over the whole spinning wheel. */
.corner-code {
  width: 230px;
  height: 250px;
  background: #fff;
  color: #000;
  line-height: 1;
  will-change: opacity;
}

/* The longest address takes 37 modules with its quiet zone, which leaves six pixels for each. */
.code {
  display: block;
  width: 222px;
  margin: 0 auto -2px;
}

.line {
  height: 28px;
  margin: 0 5px;
  letter-spacing: -0.02em;
}
</style>
