<script setup lang="ts">
import type { SoloScene } from '@shared/solo'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import StageDesk from '../parts/StageDesk.vue'
import StatBlock from '../parts/StatBlock.vue'
import { useCountUp } from '../parts/useCountUp'

const props = defineProps<{ scene: SoloScene }>()

const t = useTranslator()
const round = computed(() => props.scene.round)
const roundMoney = useCountUp(() => round.value?.money ?? 0)
const total = useCountUp(() => props.scene.total)
</script>

<template>
  <div class="solo-scores">
    <StageDesk class="desk" :class="{ lost: round?.verdict?.won === false }">
      <template v-if="!round">
        <StatBlock class="wide" :label="t('solo.best-round')">
          <FitText class="figure" :text="t.money(scene.bestRound)" :size="76" />
        </StatBlock>
        <StatBlock class="wide" :label="t('solo.best-run')">
          <FitText class="figure" :text="t.money(scene.bestRun.money)" :size="76" />
          <FitText
            v-if="scene.bestRun.rounds > 1"
            class="note"
            :text="t('solo.in-a-row', { count: scene.bestRun.rounds })"
            :size="28"
          />
        </StatBlock>
      </template>
      <HeadlineText v-else-if="round.verdict" class="verdict" :text="round.verdict.headline" :size="104" />
      <template v-else>
        <StatBlock :label="t('solo.turns-left')">
          <FitText class="figure" :text="String(round.turnsLeft)" :size="76" />
        </StatBlock>
        <StatBlock :label="t('solo.vowels-left')">
          <FitText class="figure" :text="String(round.vowelsLeft)" :size="76" />
        </StatBlock>
        <StatBlock class="wide" :label="t('board.this-round')">
          <FitText class="figure money" :text="t.money(roundMoney)" :size="96" tabular />
        </StatBlock>
        <StatBlock :label="t('solo.missed')">
          <FitText
            v-if="round.missed.length > 0"
            class="figure missed"
            :text="round.missed.join(' ')"
            :size="64"
            wrap
          />
          <FitText v-else class="figure note" :text="t('solo.none-missed')" :size="36" />
        </StatBlock>
      </template>
      <StatBlock class="wide" :label="t('board.total')">
        <FitText class="figure" :text="t.money(total)" :size="76" tabular />
      </StatBlock>
    </StageDesk>
  </div>
</template>

<style scoped>
.desk {
  --depth: 18px;

  display: flex;
  max-width: 1784px;
  height: 172px;
  margin: 18px auto 0;
  padding: 10px 0;
}

.desk > * {
  flex: 1;
  padding: 0 20px;
}

.desk > * + * {
  border-left: 2px solid color-mix(in srgb, var(--edge) 40%, transparent);
}

.desk > .wide {
  flex: 1.5;
}

.figure {
  flex: 1;
  font-weight: 900;
}

.money {
  color: var(--accent);
}

.missed {
  color: color-mix(in srgb, var(--alarm) 55%, #fff);
}

.note {
  height: 32px;
  color: var(--ink-soft);
  font-weight: 600;
}

.desk > .verdict {
  flex: 4.5;
  margin: 0 30px;
  padding: 0;
  text-transform: uppercase;
}

.lost {
  --face: color-mix(in srgb, var(--alarm) 55%, #000);
  --headline: linear-gradient(var(--ink), var(--ink));
}
</style>
