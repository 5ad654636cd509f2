<script setup lang="ts">
import { useTranslator } from '../../common/translator'

defineProps<{ count: number }>()
const t = useTranslator()
</script>

<template>
  <div class="bench" :class="{ empty: count === 0 }" role="img" :aria-label="t('spoken.bench', { count })">
    <svg viewBox="0 0 84 50" aria-hidden="true">
      <path
        v-for="seat in 3"
        :key="seat"
        d="M0 2a8 8 0 1 1 0 16 8 8 0 0 1 0-16zM-11 37v-7q0-10 11-10t11 10v7z"
        :transform="`translate(${seat * 26 - 10})`"
        :opacity="seat <= count ? 1 : 0.2"
      />
      <path d="M0 39h84v5h-8v6h-5v-6H13v6H8v-6H0z" fill="var(--ink-soft)" />
    </svg>
    <span class="count">{{ count }}</span>
    <span class="word">{{ t('board.bench') }}</span>
  </div>
</template>

<style scoped>
.bench {
  display: grid;
  flex: 0 0 112px;
  place-content: center;
  justify-items: center;
  gap: 4px;
  border: 2px solid color-mix(in srgb, var(--place) 60%, #000);
  border-radius: 16px;
  background: #03040ce6;
}

svg {
  width: 80px;
  fill: color-mix(in srgb, var(--place) 85%, #fff);
}

.count {
  font-size: 56px;
  font-weight: 900;
  font-variant-numeric: tabular-nums;
}

.word,
.empty .count {
  color: var(--ink-soft);
}

.word {
  font: 600 26px/1 var(--font-text);
}
</style>
