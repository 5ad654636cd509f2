<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ heading: string; detail: string }>()
</script>

<template>
  <div class="round-card">
    <WheelEmblem class="mark" />
    <MarqueeSign :width="1440" :height="420">
      <HeadlineText class="heading" :text="heading" :size="170" wrap />
      <FitText v-if="detail" class="detail" :text="detail" :size="54" wrap />
    </MarqueeSign>
  </div>
</template>

<style scoped>
.round-card {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
}

.mark {
  width: 440px;
  margin-bottom: -172px;
  animation: wind-down 1600ms cubic-bezier(0.1, 0.7, 0.2, 1) backwards;
}

.heading {
  height: 200px;
  text-transform: uppercase;
}

.detail {
  height: 88px;
  font-weight: 800;
}

@keyframes wind-down {
  from {
    transform: rotate(-180deg);
  }
}
</style>
