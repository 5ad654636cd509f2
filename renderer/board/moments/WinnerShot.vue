<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'

const props = defineProps<{ podium: Podium; amount: number; prizes?: string[] }>()
const t = useTranslator()

const player = computed(() => props.podium.team?.player ?? props.podium.name)
const team = computed(() => (player.value === props.podium.name ? '' : props.podium.name))
</script>

<!-- Under the answer: the winner, then the sum, then any prizes. -->
<template>
  <div class="winner-shot" :style="placeStyle(podium.place)">
    <div class="who">
      <FitText class="name" :text="player" :size="190" wrap />
      <FitText v-if="team" class="team" :text="team" :size="60" />
    </div>
    <div class="what">
      <HeadlineText
        class="sum"
        :text="amount > 0 ? t.money(amount) : t('board.solved')"
        :size="amount > 0 ? 230 : 150"
        :wrap="amount === 0"
      />
      <FitText v-if="prizes?.length" class="prizes" :text="`+ ${t.list(prizes)}`" :size="64" wrap />
    </div>
  </div>
</template>

<style scoped>
.winner-shot {
  position: absolute;
  inset: calc(var(--strip-top) + 24px) var(--safe-x) calc(var(--safe-y) + 24px);
  display: flex;
  font-weight: 900;
}

.who,
.what {
  display: flex;
  flex: 1;
  flex-direction: column;
  padding: 16px 80px;
  clip-path: polygon(70px 0, 100% 0, calc(100% - 70px) 100%, 0 100%);
}

.who {
  --from: -500px;

  background: linear-gradient(#fff4, transparent 55%), var(--place);
  color: var(--place-ink);
  animation: slide-in 320ms ease-out backwards;
}

.what {
  --from: 500px;

  flex: 1.15;
  margin-left: -56px;
  background: var(--slab);
  animation: slide-in 320ms 380ms ease-out backwards;
}

.name,
.sum {
  flex: 1;
}

.team {
  height: 76px;
}

.prizes {
  height: 110px;
  line-height: 1.08;
  animation: slide-in 320ms 1100ms ease-out backwards;
}
</style>
