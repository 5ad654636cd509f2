<script setup lang="ts">
import FitText from '../../common/FitText.vue'

defineProps<{ tone: 'bankrupt' | 'lose-turn' | 'express' | 'final-spin'; title: string; caption?: string }>()
</script>

<template>
  <div class="band" :class="tone">
    <div class="headline">
      <slot />
      <FitText class="title" :text="title" :size="210" />
      <slot />
    </div>
    <FitText v-if="caption" class="caption" :text="caption" :size="60" />
  </div>
</template>

<style scoped>
.band {
  position: absolute;
  inset: 130px 0 auto;
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 400px;
  padding: 0 110px;
  isolation: isolate;
}

.band::before {
  --stripes: repeating-linear-gradient(-45deg, var(--stripe) 0 28px, var(--gap) 28px 56px);

  content: '';
  position: absolute;
  inset: 0 -340px;
  z-index: -1;
  background:
    var(--stripes) top / 100% 24px no-repeat,
    var(--stripes) bottom / 100% 24px no-repeat,
    var(--fill);
  animation: open 200ms ease-out backwards;
}

.headline {
  display: flex;
  align-items: center;
  gap: 30px;
  animation: 420ms cubic-bezier(0.2, 1.2, 0.4, 1) backwards;
}

.title {
  flex: 1;
  height: 236px;
  font-weight: 900;
  text-transform: uppercase;
}

.caption {
  height: 76px;
  margin-top: -10px;
}

.bankrupt {
  --fill: radial-gradient(40% 90%, #4a0510, #050507);
  --stripe: var(--alarm);
  --gap: #050507;
}

.lose-turn {
  --fill: linear-gradient(#fff, #d9dfec);
  --stripe: #0b0b12;
  --gap: #ffd91f;

  color: #0b0b12;
}

.express {
  --fill: linear-gradient(#d8142f, #70061a);
  --stripe: #ffd91f;
  --gap: #70061a;

  font-style: italic;
}

.final-spin {
  --fill: radial-gradient(45% 120%, #5a1fd6, #150447);
  --stripe: var(--metal-mid);
  --gap: var(--metal-high);
}

.bankrupt .headline {
  animation-name: fall;
}

.lose-turn .headline,
.express .headline {
  animation-name: rush;
}

.final-spin .headline {
  animation-name: swell;
}

@keyframes open {
  from {
    transform: scaleY(0);
  }
}

@keyframes fall {
  from {
    opacity: 0;
    transform: translateY(-300px);
  }
}

@keyframes rush {
  from {
    opacity: 0;
    transform: translateX(-900px);
  }
}

@keyframes swell {
  from {
    opacity: 0;
    transform: scale(0.5);
  }
}
</style>
