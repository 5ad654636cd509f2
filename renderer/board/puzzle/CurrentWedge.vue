<script setup lang="ts">
import type { Face } from '@shared/vocabulary'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import { sector } from '../../common/wheel/shapes'
import WedgeArt from '../../common/wheel/WedgeArt.vue'
import { useStage } from '../state/context'

const SPAN = 15

defineProps<{ face: Face; position: number }>()
const t = useTranslator()

const { currency } = useStage()
</script>

<template>
  <div class="current-wedge">
    <svg viewBox="-84 -606 168 444" aria-hidden="true">
      <WedgeArt :wedge="face" :position="position" :span="SPAN" :currency="currency" />
      <path
        :d="sector(-SPAN / 2, SPAN / 2)"
        fill="none"
        stroke="var(--metal-high)"
        stroke-width="5"
        stroke-linejoin="round"
      />
    </svg>
    <div v-if="face.value > 0" class="worth">
      <FitText class="value" :text="t.money(face.value)" :size="40" />
      {{ t('board.a-letter') }}
    </div>
  </div>
</template>

<style scoped>
.current-wedge {
  width: 160px;
  animation: drop 350ms ease-out backwards;
}

svg {
  display: block;
}

.worth {
  margin-top: 6px;
  padding: 4px 8px 8px;
  border: 2px solid var(--edge);
  border-radius: 14px;
  background: var(--panel-low);
  color: var(--ink-soft);
  font-size: 22px;
  text-align: center;
}

.value {
  height: 46px;
  color: var(--ink);
  font-weight: 900;
}

@keyframes drop {
  from {
    opacity: 0;
    transform: translateY(-40px);
  }
}
</style>
