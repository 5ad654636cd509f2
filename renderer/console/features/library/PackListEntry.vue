<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { figure } from '@shared/tally'
import { useTemplateRef, watchPostEffect } from 'vue'

const props = defineProps<{ name: string; size: number; played?: number; sealed?: boolean; current: boolean }>()
const emit = defineEmits<{ open: [] }>()
const entry = useTemplateRef('entry')

watchPostEffect(() => props.current && entry.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <button
    ref="entry"
    type="button"
    class="hoverable one-column entry"
    :aria-current="current || undefined"
    @click="emit('open')"
  >
    <span class="inline">
      <strong class="one-line" :title="name">{{ name }}</strong>
      <Lock v-if="sealed" class="no-shrink" :size="13" role="img" aria-label="sealed" />
      <span class="aside push no-shrink">{{ figure(size) }}</span>
    </span>
    <span v-if="played" class="inline">
      <span class="meter"><span :style="{ width: `${(100 * played) / size}%` }" /></span>
      <span class="aside no-shrink played">{{ figure(played) }} played</span>
    </span>
  </button>
</template>

<style scoped>
.entry {
  gap: 2px;
  width: 100%;
  padding: 8px 10px;
  border-radius: 7px;
  outline-offset: -2px;
  text-align: left;
}
.entry[aria-current] {
  background: #ffc94a1f;
  box-shadow: inset 3px 0 var(--gold);
}
strong {
  font-weight: 600;
}
svg {
  color: var(--gold);
}
.played {
  font-size: 11px;
}
.meter {
  display: flex;
  flex: 1;
  height: 4px;
  border-radius: 2px;
  background: var(--line);
}
.meter span {
  min-width: 4px;
  border-radius: 2px;
  background: var(--info);
}
</style>
