<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'

/** The room calls each choice by the key that the host will press. */
const FIRST_KEY = 'A'.charCodeAt(0)

defineProps<{ heading: string; choices: string[] }>()
const t = useTranslator()
</script>

<template>
  <div class="categories">
    <HeadlineText class="heading" :text="heading" :size="96" />
    <p class="ask">{{ t('board.choose-category') }}</p>
    <div v-for="(choice, index) in choices" :key="index" class="choice" :style="{ '--order': index }">
      <span class="key">{{ String.fromCharCode(FIRST_KEY + index) }}</span>
      <FitText class="name" :text="choice" :size="76" />
    </div>
  </div>
</template>

<style scoped>
.categories {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 24px;
  padding: 30px 0;
}

.heading {
  flex: none;
  width: 1520px;
  height: 130px;
  text-transform: uppercase;
}

.ask {
  margin: -30px 0 0;
  font-size: 44px;
  filter: var(--keyline);
}

.choice {
  display: flex;
  flex: 0 1 140px;
  gap: 30px;
  width: 1440px;
  padding: 12px 56px 12px 12px;
  border: 6px solid transparent;
  border-radius: 70px;
  background:
    linear-gradient(var(--panel-high), var(--panel-low)) padding-box,
    var(--metal) border-box;
  box-shadow: 0 12px 24px #0008;
  animation: deal 420ms calc(var(--order) * 200ms) ease-out backwards;
}

.key {
  display: grid;
  place-items: center;
  width: 104px;
  border-radius: 52px;
  background: var(--accent);
  color: var(--accent-ink);
  font-size: 68px;
  font-weight: 900;
}

.name {
  --align: left;

  flex: 1;
  text-transform: uppercase;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: translateX(160px);
  }
}
</style>
