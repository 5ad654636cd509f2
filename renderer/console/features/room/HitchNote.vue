<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import type { Hitch } from './hitch'

defineProps<{ hitch: Hitch }>()
const store = useConsole()
</script>

<template>
  <div class="inline hitch" role="status">
    <Smartphone class="no-shrink" :size="18" />
    <p>
      <strong v-if="$slots.default"><slot /></strong> {{ hitch.text }}
    </p>
    <AppButton v-if="hitch.cure" tone="primary" @press="store.sendAll(hitch.cure.commands)">
      {{ hitch.cure.label }}
    </AppButton>
  </div>
</template>

<style scoped>
.hitch {
  flex-wrap: wrap;
  gap: 4px 8px;
  padding: 4px 4px 4px 10px;
  border: 1px solid var(--gold);
  border-radius: 7px;
  background: #332a12;
}
p {
  flex: 999 1 200px;
}
strong,
svg {
  color: var(--gold);
}
.app-button {
  flex: 1 0 auto;
}
.compact .hitch {
  font-size: 12px;
  line-height: 1.2;
}
</style>
