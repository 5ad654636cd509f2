<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import ChampionsCup from '../parts/ChampionsCup.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBeam from '../parts/LightBeam.vue'
import StageDesk from '../parts/StageDesk.vue'

/** The words wait until `after` rows have been told. */
defineProps<{ name: string; detail: string; detailSize: number; after: number }>()
</script>

<template>
  <div class="cup-stand" :style="{ '--wait': `${after * 150 + 500}ms` }">
    <LightBeam class="beam" />
    <ChampionsCup class="cup" />
    <StageDesk class="desk">
      <div :key="name" class="words">
        <HeadlineText :text="name" :size="150" wrap />
        <FitText :text="detail" :size="detailSize" wrap />
      </div>
    </StageDesk>
  </div>
</template>

<style scoped>
.cup-stand {
  --depth: 56px;

  position: relative;
  display: grid;
  grid-template: 460px 330px / minmax(0, 1fr);
}

.beam {
  inset: -260px calc(50% - 440px) 300px;
  animation: light 500ms var(--wait) ease-out backwards;
}

.cup {
  z-index: 1;
  place-self: end center;
  height: 440px;
  margin-bottom: 12px;
}

.words {
  display: grid;
  grid-template-rows: 180px 110px;
  padding: 12px 36px;
  animation: land 500ms var(--wait) cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

@keyframes light {
  from {
    opacity: 0;
  }
}

@keyframes land {
  from {
    opacity: 0;
    transform: scale(1.5);
  }
}
</style>
