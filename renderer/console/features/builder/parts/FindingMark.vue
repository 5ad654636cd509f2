<script setup lang="ts">
import type { Finding } from '@shared/plan'

defineProps<{ finding?: Finding }>()
</script>

<!-- Only a marker. The check panel has the message. -->
<template>
  <span v-if="finding" :class="['finding-mark', finding.level]" :title="finding.text" aria-hidden="true" />
</template>

<style scoped>
.finding-mark {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--gold);
}
.stop {
  border-radius: 1px;
  background: var(--bad);
}
</style>
