<script setup lang="ts">
import type { Look } from '@shared/look'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ look: Look }>()
</script>

<template>
  <div class="title-card">
    <ShowLogo :src="look.logo">
      <div class="sunrise"><WheelEmblem class="mark" /></div>
    </ShowLogo>
    <MarqueeSign :width="1560" :height="330">
      <HeadlineText class="title" :text="look.title" :size="176" wrap />
    </MarqueeSign>
  </div>
</template>

<style scoped>
.title-card {
  --logo-width: 1000px;
  --logo-height: calc(var(--floor-top) * 0.4);

  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 36px;
}

.sunrise {
  height: calc(var(--floor-top) * 0.8 - 200px);
  margin: -20px 0 -76px;
  overflow-y: clip;
}

.mark {
  width: calc(var(--floor-top) * 1.1 - 250px);
  animation: wind-down 2400ms cubic-bezier(0.1, 0.7, 0.2, 1) backwards;
}

.title {
  flex: 1;
  text-transform: uppercase;
}

@keyframes wind-down {
  from {
    transform: rotate(-200deg);
  }
}
</style>
