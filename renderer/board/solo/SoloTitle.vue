<script setup lang="ts">
import type { SoloScene } from '@shared/solo'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBeam from '../parts/LightBeam.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ steps: SoloScene['steps'] }>()
const t = useTranslator()
</script>

<!-- It keeps to the top 750 pixels, above the scores. -->
<template>
  <div class="solo-title">
    <LightBeam class="beam" />
    <WheelEmblem class="mark" />
    <div class="words veiled">
      <HeadlineText class="name" :text="t('solo.name').toUpperCase()" :size="270" />
      <div v-for="({ heading, text }, order) in steps" :key="heading" class="step" :style="{ '--order': order }">
        <FitText class="heading" :text="heading" :size="54" />
        <FitText class="prose" :text="text" :size="38" wrap />
      </div>
    </div>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.solo-title {
  --align: left;

  display: flex;
  align-items: start;
  justify-content: center;
  gap: 60px;
  padding-top: 50px;
}

.beam {
  inset: -100px auto auto 0;
  width: 860px;
  height: 960px;
}

.mark {
  position: relative;
  z-index: 1;
  width: 690px;
  animation: wind-down 1600ms cubic-bezier(0.1, 0.7, 0.2, 1) backwards;
}

.words {
  width: 1000px;
}

.name {
  height: 316px;
  letter-spacing: 0.04em;
}

.step {
  display: grid;
  grid-template-columns: 260px 1fr;
  gap: 24px;
  height: 120px;
  border-top: 2px solid color-mix(in srgb, var(--edge) 60%, transparent);
  animation: enter 500ms calc(400ms + var(--order) * 200ms) ease-out backwards;
}

.heading {
  color: var(--accent);
  font-weight: 900;
  text-transform: uppercase;
}

@keyframes wind-down {
  from {
    transform: rotate(-180deg);
  }
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(60px);
  }
}
</style>
