<script setup lang="ts">
import { MYSTERY_SUSPENSE_MS } from '@shared/direction'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { useTimedValue } from '../state/useTimedValue'

defineProps<{ prize: number | null }>()

const t = useTranslator()
const faceDown = useTimedValue<true>()
faceDown.show(true, MYSTERY_SUSPENSE_MS)
</script>

<!-- The slot is what a Bankrupt looks like. -->
<template>
  <div v-if="faceDown.current.value" class="card question" :style="{ '--suspense': `${MYSTERY_SUSPENSE_MS}ms` }">
    <FitText class="label" :text="t('name.mystery')" :size="84" />
    <FitText class="face" text="?" :size="460" />
  </div>
  <div v-else-if="prize !== null" class="card won">
    <FitText class="label" :text="t('name.mystery')" :size="84" />
    <FitText class="face" :text="t.money(prize)" :size="320" />
  </div>
  <slot v-else />
</template>

<style scoped>
.card {
  position: absolute;
  inset: 130px 260px 210px;
  display: flex;
  flex-direction: column;
  padding: 40px 60px;
  border: 12px solid var(--metal-high);
  border-radius: 28px;
  font-weight: 900;
}

.question {
  background: radial-gradient(farthest-side at 50% 20%, #6a35f0, #220868);
  animation: near var(--suspense) ease-in;
}

.won {
  background: radial-gradient(farthest-side at 50% 20%, var(--metal-high), var(--metal-mid));
  color: var(--accent-ink);
  animation: turn-in 240ms ease-out;
}

.label {
  height: 110px;
  letter-spacing: 0.16em;
  text-transform: uppercase;
}

.face {
  flex: 1;
}

@keyframes near {
  from {
    transform: scale(0.8);
  }

  85% {
    transform: scale(1);
  }

  to {
    transform: scale(1, 0);
  }
}

@keyframes turn-in {
  from {
    transform: scaleY(0);
  }
}
</style>
