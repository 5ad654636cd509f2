<script setup lang="ts">
import { TITLE_LANDS_MS } from '@shared/direction'
import type { Look } from '@shared/look'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBurst from '../parts/LightBurst.vue'
import SetShade from '../parts/SetShade.vue'
import ShowLogo from '../parts/ShowLogo.vue'
import SpotLight from '../parts/SpotLight.vue'
import WheelEmblem from '../parts/WheelEmblem.vue'

defineProps<{ look: Look }>()
</script>

<!-- The opening: two beams search the dark, the lights come up, the emblem turns in and the title lands. -->
<template>
  <div class="title-card" :style="{ '--lands': `${TITLE_LANDS_MS}ms` }">
    <SetShade class="dark" />
    <SpotLight v-for="side in [-1, 1]" :key="side" class="searchlight" :style="{ '--side': side }" />
    <LightBurst class="burst" />
    <div class="turntable">
      <div class="crest"><WheelEmblem class="mark" /></div>
    </div>
    <ShowLogo class="logo" :src="look.logo" />
    <div class="footlight" />
    <div class="landing"><HeadlineText class="title" :text="look.title" :size="230" wrap keeps-words standing /></div>
    <div class="flare" />
  </div>
</template>

<style scoped>
.title-card {
  --logo-width: 960px;
  --logo-height: 400px;
}

.dark {
  opacity: 0;
  animation: fade-away 1400ms 1500ms ease-in backwards;
}

.searchlight {
  --spread: 9deg;

  left: 740px;
  width: 440px;
  height: 1300px;
  opacity: 0;
  transform-origin: top;
  animation: search 2600ms ease-in-out backwards;
}

.searchlight::after {
  display: none;
}

.burst {
  inset: -230px 280px auto;
  height: 1360px;
  animation: grow-in 900ms var(--lands) ease-out backwards;
}

.turntable {
  position: absolute;
  top: 40px;
  left: 550px;
  width: 820px;
  animation: turn-in 3600ms calc(var(--lands) - 3700ms) ease-in-out backwards;
}

.mark {
  animation: wind-down 4000ms calc(var(--lands) - 3700ms) cubic-bezier(0.2, 0.4, 0.4, 1) backwards;
}

/* The host's logo takes the emblem's place. */
.title-card:has(.logo) .crest {
  opacity: 0;
  animation: fade-away 400ms calc(var(--lands) - 500ms) backwards;
}

.logo {
  position: absolute;
  top: 150px;
  left: 480px;
  animation: grow-in 500ms calc(var(--lands) - 400ms) ease-out backwards;
}

/* The foot of the emblem falls into shadow, for the title to stand against. */
.footlight {
  position: absolute;
  inset: 500px 160px auto;
  height: 520px;
  background: radial-gradient(closest-side, var(--shade) 45%, transparent);
  animation: fade-in 400ms calc(var(--lands) - 400ms) backwards;
}

.transparent .footlight {
  display: none;
}

.landing {
  position: absolute;
  inset: 590px var(--safe-x) auto;
  animation: land 380ms calc(var(--lands) - 380ms) cubic-bezier(0.6, 0, 0.9, 0.6) backwards;
}

.with-code .landing {
  inset-inline: 320px;
}

.title {
  height: 330px;
  text-transform: uppercase;
}

.flare {
  position: absolute;
  inset: 850px 0 auto;
  height: 70px;
  background: radial-gradient(closest-side, var(--ink), var(--accent) 20%, transparent);
  opacity: 0;
  animation: flare 1100ms var(--lands) ease-out;
}

@keyframes search {
  from {
    transform: translateX(calc(var(--side) * 700px)) rotate(calc(var(--side) * -14deg));
  }

  15%,
  75% {
    opacity: 1;
  }

  55% {
    transform: translateX(calc(var(--side) * 700px)) rotate(calc(var(--side) * 54deg));
  }

  to {
    transform: translateX(calc(var(--side) * 700px)) rotate(calc(var(--side) * 38deg));
  }
}

@keyframes turn-in {
  from {
    opacity: 0;
    transform: translateY(90px) scale(0.02, 0.5);
  }

  15% {
    opacity: 1;
  }

  65% {
    transform: translateY(90px) scale(1.12);
  }
}

@keyframes wind-down {
  from {
    rotate: -540deg;
  }
}

@keyframes land {
  from {
    opacity: 0;
    transform: translateY(-200px) scale(1.7);
  }
}

@keyframes flare {
  from {
    opacity: 1;
    scale: 0.3 1;
  }

  to {
    scale: 1.4 0.3;
  }
}
</style>
