<script setup lang="ts">
import { useTranslator } from '../../common/translator'

defineProps<{ given: string[]; picks: (string | null)[] }>()
const t = useTranslator()
</script>

<template>
  <div class="bonus-letters">
    <div class="row" role="group" :aria-label="t('board.given')">
      <span v-for="letter in given" :key="letter" class="given">{{ letter }}</span>
    </div>
    <div class="row" role="group" :aria-label="t('board.picked')">
      <span v-for="(letter, slot) in picks" :key="slot" class="pick" :class="letter ? 'picked' : 'open'">
        {{ letter }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.bonus-letters {
  display: grid;
  gap: 14px;
  font-family: var(--font-text);
  text-align: center;
  will-change: opacity;
}

.row {
  display: flex;
  justify-content: center;
  gap: 14px;
}

.given {
  flex: 0 1 70px;
  color: var(--ink-soft);
  font-size: 60px;
  line-height: 76px;
  filter: var(--keyline);
}

.pick {
  width: 116px;
  height: 128px;
  border-radius: 6px;
  font-size: 92px;
  line-height: 134px;
}

.open {
  border-bottom: 6px solid var(--accent);
  background: #ffffff1a;
}

.picked {
  background: linear-gradient(var(--metal-high), var(--accent));
  color: var(--accent-ink);
  animation: pick 300ms ease-out backwards;
}

@keyframes pick {
  from {
    transform: scale(1.5);
  }
}
</style>
