<script setup lang="ts">
import { useTranslator } from '../../common/translator'

defineProps<{ given: string[]; picks: (string | null)[] }>()
const t = useTranslator()
</script>

<template>
  <div class="bonus-letters">
    <span class="label">{{ t('board.given') }}</span>
    <span v-for="letter in given" :key="letter" class="letter">{{ letter }}</span>
    <span class="label">{{ t('board.picked') }}</span>
    <span v-for="(letter, slot) in picks" :key="slot" class="letter" :class="letter ? 'picked' : 'open'">
      {{ letter }}
    </span>
  </div>
</template>

<style scoped>
.bonus-letters {
  display: flex;
  align-items: center;
  gap: 8px;
}

.label {
  margin-right: 12px;
  color: var(--ink-soft);
  font-size: 28px;
  letter-spacing: 0.1em;
  text-transform: uppercase;
  filter: var(--keyline);
}

.letter + .label {
  margin-left: 56px;
}

.letter {
  width: 78px;
  height: 72px;
  border: 3px solid var(--edge);
  border-radius: 10px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  font: 800 54px/66px var(--font-text);
  text-align: center;
}

.open {
  border: 3px dashed var(--accent);
  background: #0007;
}

.picked {
  border-color: var(--metal-high);
  background: var(--accent);
  color: var(--accent-ink);
  animation: pick 300ms ease-out backwards;
}

@keyframes pick {
  from {
    transform: scale(1.5);
  }
}
</style>
