<script setup lang="ts">
import type { Podium, PrizeView } from '@shared/board-view'
import { ref } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBurst from '../parts/LightBurst.vue'
import ShowLogo from '../parts/ShowLogo.vue'

defineProps<{ prize: PrizeView; winners: Podium[] }>()
const t = useTranslator()
const isBroken = ref(false)
</script>

<template>
  <div
    class="prize"
    :class="{ pictured: prize.picture && !isBroken }"
    :style="placeStyle(winners[0]?.place ?? 0)"
    @error.capture="isBroken = true"
  >
    <LightBurst class="burst" />
    <ShowLogo class="picture" :src="prize.picture ?? null" />
    <div class="words">
      <HeadlineText class="name" :text="prize.name ?? ''" :size="150" wrap keeps-words />
      <FitText v-if="prize.description" class="description" :text="prize.description" :size="54" wrap />
      <FitText
        v-if="prize.value > 0"
        class="value"
        :text="t('board.worth', { amount: t.money(prize.value) })"
        :size="60"
      />
    </div>
    <div class="winner in-colour">
      <FitText :text="t('board.prize-for', { names: t.list(winners.map(({ name }) => name)) })" :size="76" />
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>
<style scoped>
.prize {
  position: absolute;
  inset: 0;
  isolation: isolate;
}

.burst {
  inset: -240px 0 auto;
  height: 1380px;
  opacity: var(--scenery);
}

.pictured .burst {
  translate: -400px 0;
}

.picture {
  position: absolute;
  inset: 80px 940px 230px 110px;
  animation: grow-in 600ms cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
}

.prize > .words {
  --from: 200px;

  position: absolute;
  inset: 80px 200px 230px;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 16px;
  animation: slide-in 500ms 250ms ease-out backwards;
}

.prize.pictured > .words {
  inset-inline: 1040px 90px;
}

.name {
  height: 390px;
}

.description {
  height: 250px;
  font-family: var(--font-text);
  font-weight: 600;
}

.value {
  height: 90px;
  color: var(--accent);
}

.winner {
  position: absolute;
  inset: 900px 260px auto;
  display: grid;
  height: 124px;
  padding: 6px 56px;
  font-weight: 900;
  clip-path: polygon(28px 0, 100% 0, calc(100% - 28px) 100%, 0 100%);
  animation: rise-in 400ms 500ms ease-out backwards;
}
</style>
