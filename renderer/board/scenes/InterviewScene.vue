<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'

defineProps<{ podium?: Podium }>()
const t = useTranslator()
</script>

<template>
  <div class="interview">
    <HeadlineText
      class="heading"
      :text="t(podium?.inTeams ? 'board.meet-teams' : 'board.meet-contestants')"
      :size="84"
    />
    <MarqueeSign v-if="podium" :width="1440" :height="400" :style="placeStyle(podium.place)" class="sign">
      <FitText class="name" :text="podium.name" :size="190" wrap />
    </MarqueeSign>
  </div>
</template>

<style scoped src="../parts/interview.css"></style>
<style scoped>
.sign {
  --panel-high: color-mix(in srgb, var(--place) 88%, #fff);
  --panel-low: color-mix(in srgb, var(--place) 80%, #000);
  --glow: var(--place);
}

.name {
  flex: 1;
  color: var(--place-ink);
  font-weight: 900;
}
</style>
