<script setup lang="ts">
import { Ban, SkipForward } from '@lucide/vue'
import type { Special } from '@shared/vocabulary'
import { SPECIAL_DESIGNS } from '../../../../common/wheel/wedge-design'
import WedgePicture from '../../../../common/wheel/WedgePicture.vue'

defineProps<{ special: Special; size: number }>()
</script>

<!-- A wedge's picture on its own colour. The two wedges that have only lettering get a sign. -->
<template>
  <svg class="badge" viewBox="-68 -68 136 136" :width="size" :height="size" aria-hidden="true">
    <rect
      x="-66"
      y="-66"
      width="132"
      height="132"
      rx="26"
      :fill="SPECIAL_DESIGNS[special].fill"
      stroke="#fff4"
      stroke-width="4"
    />
    <component
      :is="special === 'bankrupt' ? Ban : SkipForward"
      v-if="special === 'bankrupt' || special === 'lose-turn'"
      x="-42"
      y="-42"
      :size="84"
      :color="SPECIAL_DESIGNS[special].ink"
    />
    <WedgePicture v-else :kind="special" />
  </svg>
</template>

<style scoped>
.badge {
  flex: none;
}
</style>
