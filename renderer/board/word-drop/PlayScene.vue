<script setup lang="ts">
import type { Choice, PlayPage } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import ConfettiFall from '../moments/ConfettiFall.vue'
import { useStage } from '../state/context'
import ChoiceList from './ChoiceList.vue'
import LetterWell from './LetterWell.vue'
import MenuPage from './MenuPage.vue'
import ScoreColumn from './ScoreColumn.vue'
import WordColumn from './WordColumn.vue'

const LETTERS_IN_A_LINE = 28

const props = defineProps<{ page: PlayPage; choices: Choice[]; cursor: string | null }>()
const t = useTranslator()
const { still } = useStage()

const text = computed(() => {
  const { card, best, place, status } = props.page
  const target = status === 'ready' && best && t(place === null ? 'drop.best-so-far' : 'drop.to-beat', { result: best })
  return [card?.text, target].filter(Boolean).join('\n')
})
const textHeight = computed(() =>
  text.value.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / LETTERS_IN_A_LINE) * 58, 0),
)
</script>

<template>
  <div class="play" :data-status="page.status">
    <ConfettiFall v-if="page.card?.celebrates && !still" />
    <ScoreColumn v-show="!page.card" class="column" :page="page" />
    <WordColumn v-show="!page.card" class="column words" :page="page" />
    <div class="middle" :class="{ aside: page.card }">
      <LetterWell :well="page.well" :held="page.status !== 'playing'" />
    </div>

    <div v-if="page.tip" :key="page.tip.heading" class="tip" data-moment="tip">
      <div class="tip-heading">{{ page.tip.heading }}</div>
      <p class="prose">{{ page.tip.text }}</p>
      <ChoiceList :choices="choices" :cursor="cursor" :size="36" />
    </div>
    <MenuPage
      v-if="page.card"
      :key="page.status"
      class="card"
      data-moment="card"
      :kicker="page.status === 'ready' ? page.mode : page.title"
      :heading="page.card.heading"
    >
      <FitText v-if="text" class="prose" :text="text" :size="46" :style="{ height: `${textHeight}px` }" wrap />
      <ChoiceList :choices="choices" :cursor="cursor" :size="52" />
    </MenuPage>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.play {
  height: 100%;
}

.play > .column {
  position: absolute;
  top: 70px;
  left: var(--safe-x);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 22px;
  width: 370px;
}

.play > .words {
  inset: 70px var(--safe-x) auto auto;
}

.middle {
  position: absolute;
  inset: 0 490px var(--safe-y);
  z-index: 1;
  display: grid;
  place-content: end center;
}

.aside {
  translate: -422px;
}

/* A pause is no time to plan. */
[data-status='paused'] .middle :deep(.letter-tile) {
  -webkit-text-fill-color: transparent;
}

/* The well stands alone for a moment, to show how the game ended. */
[data-status='over'] .middle {
  transition: translate 400ms 500ms ease-in-out;
}

[data-status='over'] .card {
  animation: enter 300ms 800ms ease-out backwards;
}

.tip {
  position: absolute;
  bottom: 90px;
  z-index: 1;
  left: var(--safe-x);
  display: grid;
  gap: 16px;
  width: 560px;
  padding: 26px 32px 32px;
  background: var(--slab);
  box-shadow: 0 14px 30px #000a;
  animation: enter 300ms ease-out backwards;
}

.tip-heading {
  color: var(--accent);
  font-size: 48px;
  font-weight: 900;
  text-transform: uppercase;
}

.tip p {
  margin: 0;
  font-size: 35px;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(60px);
  }
}
</style>
