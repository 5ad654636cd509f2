<script setup lang="ts">
import FitText from '../../common/FitText.vue'
import { MYSTERY_SUSPENSE_MS } from '../../common/moment'
import { useTranslator } from '../../common/translator'

defineProps<{ prize: number | null }>()

const t = useTranslator()
</script>

<template>
  <div class="mystery-flip" :style="{ '--suspense': `${MYSTERY_SUSPENSE_MS}ms` }">
    <div class="side result" :class="{ lost: prize === null }">
      <span class="label">{{ t('name.mystery') }}</span>
      <FitText class="prize" :text="prize === null ? t('name.bankrupt').toUpperCase() : t.money(prize)" :size="220" />
    </div>
    <div class="side question" aria-hidden="true">?</div>
  </div>
</template>

<style scoped>
.side {
  position: absolute;
  top: 100px;
  left: 360px;
  width: 1200px;
  height: 470px;
  border: 14px solid #4ff0ff;
  border-radius: 48px;
  font-weight: 900;
  text-align: center;
}

.question {
  background: repeating-conic-gradient(#4a1bc4 0 10deg, #2c0c85 0 20deg);
  font-size: 380px;
  line-height: 442px;
  transform: scaleY(0);
  animation: turn-away 200ms calc(var(--suspense) - 200ms) ease-in backwards;
}

.result {
  padding: 56px 60px;
  border-color: #fff;
  background: repeating-conic-gradient(#ffe27a 0 10deg, #ffcd38 0 20deg);
  color: #2c0c85;
  animation: turn-in 240ms var(--suspense) ease-out backwards;
}

.lost {
  border-color: var(--alarm);
  background: repeating-conic-gradient(#1c0509 0 10deg, #050507 0 20deg);
  color: #fff;
}

.label {
  font-size: 52px;
  letter-spacing: 0.16em;
  text-transform: uppercase;
}

.prize {
  height: 260px;
}

@keyframes turn-away {
  from {
    transform: scaleY(1);
  }
}

@keyframes turn-in {
  from {
    transform: scaleY(0);
  }
}
</style>
