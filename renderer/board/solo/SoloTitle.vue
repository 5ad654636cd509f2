<script setup lang="ts">
import type { SoloScene } from '@shared/solo'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ steps: SoloScene['steps'] }>()
const t = useTranslator()
</script>

<template>
  <div class="solo-title">
    <div class="sunrise"><WheelEmblem class="mark" /></div>
    <MarqueeSign :width="960" :height="290">
      <HeadlineText class="name" :text="t('solo.name').toUpperCase()" :size="176" />
    </MarqueeSign>
    <div class="steps">
      <div v-for="{ heading, text } in steps" :key="heading" class="step">
        <FitText class="heading" :text="heading" :size="48" />
        <FitText class="text" :text="text" :size="36" wrap />
      </div>
    </div>
  </div>
</template>

<style scoped>
.solo-title {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
}

.sunrise {
  height: 240px;
  margin-bottom: -40px;
  overflow-y: clip;
}

.mark {
  width: 440px;
  animation: wind-down 1600ms cubic-bezier(0.1, 0.7, 0.2, 1) backwards;
}

.name {
  flex: 1;
  margin-block: -14px;
  letter-spacing: 0.06em;
}

.steps {
  position: relative;
  display: flex;
  gap: 24px;
  margin-top: 36px;
}

.step {
  display: grid;
  grid-template: 64px 1fr / minmax(0, 1fr);
  width: 590px;
  height: 190px;
  padding: 10px 24px 14px;
  border: 2px solid var(--edge);
  border-radius: 20px;
  background: var(--panel-low);
}

.heading {
  color: var(--accent);
  font-weight: 900;
  text-transform: uppercase;
}

.text {
  font-family: var(--font-text);
  font-weight: 600;
  line-height: 1.2;
}

@keyframes wind-down {
  from {
    transform: rotate(-180deg);
  }
}
</style>
