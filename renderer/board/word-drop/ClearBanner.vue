<script setup lang="ts">
import type { WellView } from '@shared/word-drop'
import { useTranslator } from '../../common/translator'
import { scatter } from '../parts/scatter'

const props = defineProps<{ clear: NonNullable<WellView['clear']> }>()
const t = useTranslator()

const sparks = Array.from({ length: props.clear.chain > 1 ? Math.min(props.clear.chain, 4) * 9 : 0 }, (_, spark) => ({
  '--turn': `${spark * 137.5}deg`,
  '--reach': `${240 + scatter(spark, 1) * 220}px`,
}))
</script>

<template>
  <div class="clear-banner" data-moment="word">
    <i v-for="(spark, index) in sparks" :key="index" :style="spark" />
    <div v-if="clear.chain > 1" class="chain gilded slanted">{{ t('drop.chain', { count: clear.chain }) }}</div>
    <div class="words slanted" lang="en">
      <div v-for="({ word, points }, index) in clear.words" :key="index">
        {{ word }} <b>+{{ points }}</b>
      </div>
    </div>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.clear-banner {
  display: grid;
  justify-items: center;
  font-weight: 900;
  white-space: nowrap;
  animation: pop 260ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

.words {
  position: relative;
  padding: 8px 48px;
  border-block: 5px solid var(--accent);
  background: var(--slab);
  font-size: 84px;
  text-align: center;
}

b {
  color: var(--accent);
  font-weight: inherit;
}

.chain {
  position: relative;
  padding: 8px 34px 6px;
  font-size: 46px;
  text-transform: uppercase;
}

i {
  position: absolute;
  inset: calc(50% - 24px) calc(50% - 24px);
  background: var(--accent);
  opacity: 0;
  clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  animation: fly 900ms ease-out;
}

@keyframes pop {
  from {
    opacity: 0;
    scale: 1.4;
  }
}

@keyframes fly {
  from {
    opacity: 1;
    transform: rotate(var(--turn)) translateX(40px);
  }

  60% {
    opacity: 1;
  }

  to {
    transform: rotate(var(--turn)) translateX(var(--reach));
  }
}
</style>
