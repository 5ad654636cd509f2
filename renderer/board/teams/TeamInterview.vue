<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { membersOf } from '@shared/teams'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import MemberGrid from './MemberGrid.vue'

defineProps<{ podium?: Podium }>()
const t = useTranslator()
</script>

<template>
  <div v-if="podium?.team" class="interview" :style="placeStyle(podium.place)">
    <HeadlineText class="heading" :text="t('board.meet-teams')" :size="84" />
    <MarqueeSign :width="1700" :height="membersOf(podium.team).length > 6 ? 620 : 520" class="sign">
      <FitText class="name" :text="podium.name" :size="140" />
      <MemberGrid class="members" :team="podium.team" :most-across="4" />
    </MarqueeSign>
  </div>
</template>

<style scoped src="../parts/interview.css"></style>
<style scoped>
.interview {
  gap: 16px;
}

.sign {
  --panel-high: color-mix(in srgb, var(--place) calc(24% * var(--scenery)), #03040c);
  --panel-low: #03040c;
  --glow: var(--place);
}

.name {
  flex: 0 0 160px;
  margin: -14px -44px 14px;
  border-inline: 44px solid transparent;
  background: linear-gradient(rgb(255 255 255 / calc(0.3 * var(--scenery))), transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.members {
  flex: 1 1 0;
  margin-inline: -24px;
}
</style>
