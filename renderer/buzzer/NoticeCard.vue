<script setup lang="ts">
import WheelEmblem from '../board/parts/WheelEmblem.vue'
import FitText from '../common/FitText.vue'

defineProps<{ heading: string; name?: string; busy?: boolean }>()
</script>

<template>
  <div class="notice">
    <WheelEmblem class="mark" :class="{ busy }" />
    <div class="panel" role="status">
      <h1 class="headline">{{ heading }}</h1>
      <div v-if="name" class="name"><FitText :text="name" :size="30" /></div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
}

.mark {
  flex: none;
  width: min(66vw, 32vh);
  margin-bottom: max(-24vw, -12vh);
}

.mark:not(.busy) {
  filter: grayscale(1) brightness(0.7);
}

.busy {
  animation: turn 14s linear infinite;
}

.panel {
  position: relative;
  display: grid;
  gap: clamp(8px, 2.4vh, 20px);
  width: min(100%, 440px);
  padding: clamp(12px, 3vh, 28px) 18px;
  text-align: center;
  text-wrap: balance;
}

:slotted(p) {
  font-family: var(--font-text);
  font-weight: 600;
}

.name {
  display: grid;
  height: 48px;
  padding: 0 12px;
  border-radius: 10px;
  background: var(--tile-face);
  color: #0b0b12;
  font-weight: 900;
}

@media (orientation: landscape) and (max-height: 520px) {
  .notice {
    flex-direction: row;
  }

  .mark {
    width: min(30vw, 64vh);
    margin: 0 -10vw 0 0;
  }
}

@keyframes turn {
  to {
    rotate: 360deg;
  }
}
</style>
