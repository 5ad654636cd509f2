<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import QrCode from '../../common/QrCode.vue'
import { useTranslator } from '../../common/translator'
import { linkTo } from './address'

const props = defineProps<{ address: string }>()
const t = useTranslator()

const lines = computed(() => props.address.split(/(?=:)/))
</script>

<template>
  <div class="corner-code">
    <QrCode class="code" :text="linkTo(address)" :label="t('spoken.code')" />
    <FitText v-for="line in lines" :key="line" class="line to-type" :text="line" :size="20" translate="no" />
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
/* Its own layer, or it would share one with the podiums that lies over the whole spinning wheel. */
.corner-code {
  width: 168px;
  padding: 0 6px 4px;
  border-radius: 12px;
  background: #fff;
  color: #0b0b12;
  line-height: 1;
  will-change: opacity;
}

/* The longest address takes 37 modules with its quiet zone, which leaves four pixels for each. */
.code {
  display: block;
  width: 148px;
  margin: auto;
}

.line {
  height: 20px;
}
</style>
