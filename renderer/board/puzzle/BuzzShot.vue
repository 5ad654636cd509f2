<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'

defineProps<{ podium: Podium }>()
</script>

<!-- The name stands in the podiums' place, so that the puzzle can still be read. Plain text is the quickest to draw. -->
<template>
  <div class="buzz-shot" :style="placeStyle(podium.place)">
    <FitText class="name" :text="podium.team?.player ?? podium.name" :size="190" />
    <FitText v-if="podium.team && podium.team.player !== podium.name" class="team" :text="podium.name" :size="54" />
  </div>
</template>

<style scoped>
.buzz-shot {
  position: absolute;
  inset: var(--floor-top) var(--safe-x) var(--safe-y);
  display: flex;
  flex-direction: column;
  color: var(--place-ink);
  font-weight: 900;
  line-height: 1.2;
  will-change: opacity;
}

.transparent .buzz-shot {
  padding: 0 40px;
  background: var(--place);
}

.name {
  flex: 1;
}

.team {
  height: 66px;
}
</style>
