<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import SpotLight from '../parts/SpotLight.vue'

/** The room calls each choice by the key that the host will press. */
const FIRST_KEY = 'A'.charCodeAt(0)

defineProps<{ heading: string; choices: string[] }>()
const t = useTranslator()
</script>

<template>
  <div class="categories">
    <FitText class="heading kicker" :text="heading" :size="52" />
    <HeadlineText class="ask" :text="t('board.choose-category')" :size="120" />
    <div class="choices">
      <div v-for="(choice, index) in choices" :key="index" class="choice" :style="{ '--order': index }">
        <SpotLight class="spot" />
        <div class="stand on-floor">
          <div class="door">
            <span class="key">{{ String.fromCharCode(FIRST_KEY + index) }}</span>
            <FitText class="name" :text="choice" :size="88" wrap />
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped src="../parts/set-pieces.css"></style>

<style scoped>
.categories {
  display: flex;
  flex-direction: column;
  padding: 60px var(--safe-x) 170px;
}

.heading {
  height: 70px;
  filter: var(--keyline);
}

.ask {
  height: 150px;
  text-transform: uppercase;
}

.choices {
  display: flex;
  flex: 1;
  justify-content: center;
  gap: 44px;
  margin-top: 44px;
}

.choice {
  position: relative;
  display: grid;
  flex: 0 1 560px;
}

.spot {
  --beam: var(--metal-high);
  --spread: 15deg;

  inset: -600px -70px 0;
  animation: fade-in 400ms calc(var(--order) * 300ms) backwards;
}

.stand {
  --trim: var(--metal-mid);

  display: grid;
  animation: rise-in 500ms calc(var(--order) * 300ms) ease-out backwards;
}

.door {
  display: grid;
  grid-template: 150px minmax(0, 1fr) / minmax(0, 1fr);
  border: 4px solid;
  border-image: var(--metal) 1;
  background: var(--slab);
}

.key {
  display: grid;
  place-items: center;
  background: linear-gradient(var(--metal-high), var(--accent) 35%, var(--metal-mid) 75%, var(--metal-low) 130%);
  color: var(--accent-ink);
  font-size: 120px;
  font-weight: 900;
}

.name {
  margin: 20px 28px;
  line-height: 1.2;
  text-transform: uppercase;
}
</style>
