<script setup lang="ts">
import type { Lobby } from '@shared/room'
import FitText from '../../common/FitText.vue'
import QrCode from '../../common/QrCode.vue'
import { useTranslator } from '../../common/translator'

/** A longer name or password takes several lines, since it would be too small on one. */
const LONGEST_LINE = 20

defineProps<{ wifi: NonNullable<Lobby['wifi']> }>()
const t = useTranslator()

const isLong = (text: string) => text.length > LONGEST_LINE
</script>

<template>
  <div class="wifi-card veiled">
    <QrCode class="code" :text="wifi.code" :label="t('room.wifi-code')" />
    <template v-for="(text, field) in { network: wifi.name, password: wifi.password }" :key="field">
      <div v-if="text" class="field" :class="{ long: isLong(text), unbroken: text.split(' ').some(isLong) }">
        <div class="kicker">{{ t(`room.${field}`) }}</div>
        <FitText class="value to-type" :text="text" :size="60" :wrap="isLong(text)" translate="no" />
      </div>
    </template>
  </div>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.wifi-card {
  display: flex;
  flex-direction: column;
  gap: 22px;
}

.code {
  margin-bottom: 8px;
}

.value {
  height: 80px;
}

.long .value {
  height: 170px;
}

.unbroken .value {
  word-break: break-all;
}
</style>
