<script setup lang="ts">
import type { Standing } from '@shared/board-view'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import RollOver from './RollOver.vue'

const props = defineProps<{ standing: Standing; size: number; stacked?: boolean }>()
const t = useTranslator()

const gain = computed(() => props.standing.total - (props.standing.before?.total ?? props.standing.total))
</script>

<!-- A total in the standings: first as it was, then what was gained since, and then the two added up. -->
<template>
  <div class="winnings" :class="{ stacked }">
    <FitText
      v-if="gain !== 0"
      class="gain"
      :class="{ whole: gain === standing.total }"
      :text="`${gain > 0 ? '+' : '−'}${t.money(Math.abs(gain))}`"
      :size="Math.round(size * (stacked ? 0.6 : 0.72))"
    />
    <RollOver
      class="total"
      :text="t.money(standing.total)"
      :was="standing.before && t.money(standing.before.total)"
      :size="size"
    />
  </div>
</template>

<style scoped>
.winnings {
  --rolls-at: 2000ms;

  display: flex;
  gap: 0 36px;
  font-weight: 900;
}

.stacked {
  flex-direction: column-reverse;
}

.gain {
  --from: -60px;

  flex: 2;
  color: var(--accent);
  animation: slide-in 350ms 900ms ease-out backwards;
}

/* A first gain is the whole total, which need not be said twice. */
.whole {
  opacity: 0;
  animation:
    fade-away 200ms var(--rolls-at) backwards,
    slide-in 350ms 900ms ease-out backwards;
}

.total {
  flex: 3;
}
</style>
