<script setup lang="ts">
import { ref } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import LightWipe from '../parts/LightWipe.vue'
import ShowLogo from '../parts/ShowLogo.vue'

defineProps<{ heading: string; detail: string; sponsor?: string }>()
const t = useTranslator()
const isBroken = ref(false)
</script>

<template>
  <div class="round-card" :class="{ sponsored: sponsor && !isBroken }">
    <div class="blades">
      <i v-for="blade in 5" :key="blade" class="mirrored" />
    </div>
    <div class="billing">
      <HeadlineText class="heading" :text="heading" :size="360" wrap />
    </div>
    <div v-if="sponsor && !isBroken" class="sponsor" @error.capture="isBroken = true">
      <FitText class="by" :text="t('board.presented-by')" :size="48" />
      <ShowLogo :src="sponsor" />
    </div>
    <div v-if="detail" class="strap"><FitText :text="detail" :size="88" wrap /></div>
    <LightWipe />
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
/* Sheets of lit glass, which the wipe leaves standing on the floor. */
.blades {
  --mirror: 200px;

  position: absolute;
  inset: -180px 300px auto 400px;
  display: flex;
  gap: 26px;
  height: 985px;
  opacity: var(--scenery);
  transform: skewX(-12deg);
}

.blades i {
  flex: 0 0 14px;
  background: linear-gradient(transparent 10%, var(--accent));
}

.blades i:nth-child(even) {
  flex-basis: 110px;
  background: linear-gradient(transparent 10%, var(--light) 60%, var(--glow));
}

.blades i:nth-child(3) {
  flex: 1;
  border-bottom: 5px solid var(--ink-soft);
  background: linear-gradient(transparent 5%, var(--light) 28%, var(--panel-low) 68%, var(--light));
}

.transparent .blades {
  display: none;
}

.billing {
  --from: -320px;

  position: absolute;
  inset: 170px var(--safe-x) auto;
  animation: slide-in 900ms 160ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

.heading {
  height: 600px;
  text-transform: uppercase;
}

.sponsored .billing {
  top: 70px;
}

.sponsored .heading {
  height: 400px;
}

.sponsor {
  position: absolute;
  inset: 480px 520px auto;
  display: grid;
  grid-template-rows: 76px 250px;
  gap: 8px;
  animation: rise-in 500ms 700ms ease-out backwards;
}

.by {
  text-transform: uppercase;
}

.strap {
  --from: 240px;

  position: absolute;
  inset: 860px 330px auto;
  display: grid;
  height: 130px;
  padding: 8px 64px;
  border-bottom: 5px solid var(--accent);
  background: var(--slab);
  clip-path: polygon(28px 0, 100% 0, calc(100% - 28px) 100%, 0 100%);
  animation: slide-in 600ms 600ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}
</style>
