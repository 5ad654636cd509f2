<script setup lang="ts">
import type { Segment } from '@shared/show-parts'
import { SEGMENT_KINDS } from '../edits/segment-kinds'

defineProps<{ kind: Segment['kind'] }>()
</script>

<template>
  <component :is="SEGMENT_KINDS[kind].icon" :class="['segment-icon', kind]" :size="15" aria-hidden="true" />
</template>

<style scoped>
.segment-icon {
  flex: none;
  color: var(--soft);
}
.toss-up {
  color: var(--info);
}
.round {
  color: var(--gold);
}
.everyone {
  color: #d9a6ff;
}
.bonus {
  color: var(--good);
}
</style>
