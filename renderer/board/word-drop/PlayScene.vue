<script setup lang="ts">
import type { Choice, PlayPage } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import ConfettiFall from '../moments/ConfettiFall.vue'
import HeadlineText from '../parts/HeadlineText.vue'
import MarqueeSign from '../parts/MarqueeSign.vue'
import { useStage } from '../state/context'
import ChoiceList from './ChoiceList.vue'
import LetterWell from './LetterWell.vue'
import ScoreColumn from './ScoreColumn.vue'
import WordColumn from './WordColumn.vue'

const LETTERS_IN_A_LINE = 30

const props = defineProps<{ page: PlayPage; choices: Choice[]; cursor: string | null }>()

const { still } = useStage()

const textHeight = computed(() => {
  const lines = props.page.card?.text.split('\n') ?? []
  return lines.reduce((sum, line) => sum + Math.ceil(line.length / LETTERS_IN_A_LINE) * 52, 0)
})
const cardHeight = computed(() => 310 + textHeight.value + props.choices.length * 95)
</script>

<template>
  <div class="play" :data-status="page.status">
    <ConfettiFall v-if="page.card?.celebrates && !still" />
    <ScoreColumn class="column" :page="page" />
    <div class="middle" :class="{ covered: page.card }">
      <LetterWell :well="page.well" :held="page.status !== 'playing'" />
    </div>
    <WordColumn class="column" :page="page" />

    <div v-if="page.tip" :key="page.tip.heading" class="tip" data-moment="tip">
      <div class="tip-heading">{{ page.tip.heading }}</div>
      <p>{{ page.tip.text }}</p>
      <ChoiceList :choices="choices" :cursor="cursor" :size="34" centred />
    </div>
    <div v-if="page.card" :key="page.status" class="card" data-moment="card">
      <MarqueeSign :width="940" :height="cardHeight">
        <HeadlineText class="heading" :text="page.card.heading" :size="92" />
        <FitText
          v-if="page.card.text"
          class="text"
          :text="page.card.text"
          :size="40"
          :style="{ height: `${textHeight}px` }"
          wrap
        />
        <ChoiceList class="choices" :choices="choices" :cursor="cursor" :size="44" centred />
      </MarqueeSign>
    </div>
  </div>
</template>

<style scoped>
.play {
  display: flex;
  justify-content: center;
  gap: 24px;
  height: 100%;
}

.column {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  align-self: start;
  width: 420px;
  margin-top: 104px;
}

.middle,
.card {
  display: grid;
  place-content: center;
}

.middle {
  width: 972px;
}

.covered {
  opacity: 0.22;
}

.card {
  position: absolute;
  inset: 0;
}

/* The well is left in sight for a moment, to show how the game ended. */
[data-status='over'] .covered {
  transition: opacity 200ms 600ms;
}

[data-status='over'] .card :deep(.marquee) {
  animation-delay: 600ms;
}

.heading {
  flex: none;
  height: 120px;
}

.text {
  flex: none;
  margin: 6px 0 14px;
  font: 600 1em/1.25 var(--font-text);
}

.choices {
  margin: 14px 70px;
}

.tip {
  position: absolute;
  bottom: 44px;
  left: 30px;
  display: grid;
  gap: 14px;
  width: 610px;
  padding: 26px 32px;
  border-radius: 26px;
  background: #fff;
  box-shadow: 0 14px 30px #000a;
  color: #0b0b12;
  animation: pop 300ms cubic-bezier(0.2, 1.3, 0.4, 1) backwards;
}

.tip::after {
  content: '';
  position: absolute;
  top: 44px;
  left: 100%;
  border: 28px solid transparent;
  border-left-color: #fff;
}

.tip-heading {
  font-size: 48px;
  font-weight: 900;
}

.tip p {
  margin: 0;
  font: 600 35px/1.25 var(--font-text);
}

@keyframes pop {
  from {
    opacity: 0;
    transform: scale(0.85);
  }
}
</style>
