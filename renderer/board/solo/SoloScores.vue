<script setup lang="ts">
import type { SoloScene } from '@shared/solo'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { useCountUp } from '../parts/useCountUp'
import LeftCount from './LeftCount.vue'
import ScorePanel from './ScorePanel.vue'

const RED = 0
const YELLOW = 1

const props = defineProps<{ scene: SoloScene }>()

const t = useTranslator()
const round = computed(() => props.scene.round)
const roundMoney = useCountUp(() => round.value?.money ?? 0)
const total = useCountUp(() => props.scene.total)
</script>

<template>
  <div class="solo-scores">
    <template v-if="!round">
      <ScorePanel class="wide" :label="t('solo.best-round')">
        <FitText :text="t.money(scene.bestRound)" :size="76" />
      </ScorePanel>
      <ScorePanel class="wide" :label="t('solo.best-run')">
        <FitText :text="t.money(scene.bestRun.money)" :size="76" />
        <FitText
          v-if="scene.bestRun.rounds > 1"
          class="note"
          :text="t('solo.in-a-row', { count: scene.bestRun.rounds })"
          :size="28"
        />
      </ScorePanel>
    </template>
    <MarqueeSign
      v-else-if="round.verdict"
      class="verdict"
      :class="{ lost: !round.verdict.won }"
      :width="1400"
      :height="198"
    >
      <HeadlineText class="headline" :text="round.verdict.headline" :size="80" />
    </MarqueeSign>
    <template v-else>
      <LeftCount class="narrow" :label="t('solo.turns-left')" :left="round.turnsLeft" :out-of="round.turns" />
      <LeftCount class="narrow" :label="t('solo.vowels-left')" :left="round.vowelsLeft" :out-of="round.vowels" />
      <ScorePanel class="wide" :label="t('board.this-round')" :place="RED">
        <FitText :text="t.money(roundMoney)" :size="92" tabular />
      </ScorePanel>
      <ScorePanel class="missed" :label="t('solo.missed')">
        <FitText v-if="round.missed.length > 0" class="letters" :text="round.missed.join(' ')" :size="64" wrap />
        <FitText v-else class="note" :text="t('solo.none-missed')" :size="36" />
      </ScorePanel>
    </template>
    <ScorePanel class="wide" :label="t('board.total')" :place="YELLOW">
      <FitText :text="t.money(total)" :size="76" tabular />
    </ScorePanel>
  </div>
</template>

<style scoped>
.solo-scores {
  display: flex;
  justify-content: center;
  gap: 20px;
}

.narrow {
  width: 270px;
}

.wide {
  width: 440px;
}

.missed {
  width: 360px;
}

.letters {
  color: color-mix(in srgb, var(--alarm) 55%, #fff);
}

.note {
  height: 40px;
  color: var(--ink-soft);
  font-family: var(--font-text);
  font-weight: 600;
}

.verdict {
  margin-top: -4px;
}

.verdict :deep(.panel) {
  padding-block: 0;
}

.headline {
  flex: 1;
  text-transform: uppercase;
}

.lost {
  --bulb: var(--alarm);
  --glow: #0000;
  --panel-high: #4a0510;
  --panel-low: #050507;
  --headline: linear-gradient(#fff, #fff);
}
</style>
