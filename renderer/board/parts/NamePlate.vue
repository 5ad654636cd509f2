<script setup lang="ts">
import type { Place } from '@shared/vocabulary'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'

defineProps<{ name: string; place: Place; caption: string }>()
</script>

<template>
  <div class="name-plate" :style="placeStyle(place)">
    <div class="name"><FitText :text="name" :size="54" /></div>
    <div class="caption"><FitText :text="caption" :size="50" /></div>
  </div>
</template>

<style scoped>
.name-plate {
  display: flex;
  width: 1300px;
  height: 72px;
  font-weight: 900;
  animation: open 260ms ease-out backwards;
  filter: var(--keyline);
}

.name,
.caption {
  display: grid;
  flex: 1;
  padding: 0 48px;
  clip-path: polygon(24px 0, 100% 0, calc(100% - 24px) 100%, 0 100%);
}

.name {
  flex: 1.2;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
}

.caption {
  margin-left: -16px;
  background: var(--tile-face);
  color: #0b0b12;
}

@keyframes open {
  from {
    opacity: 0;
    transform: scaleX(0.6);
  }
}
</style>
