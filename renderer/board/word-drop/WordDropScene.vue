<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import { ENGLISH } from '@shared/messages'
import type { WordDropScene } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import type { Effects } from '../state/useEffects'
import ChoiceList from './ChoiceList.vue'
import ContestScene from './ContestScene.vue'
import LetterWell from './LetterWell.vue'
import PlayScene from './PlayScene.vue'
import SidePanel from './SidePanel.vue'
import TileLogo from './TileLogo.vue'

const props = defineProps<{ scene: WordDropScene; view: BoardView; effects: Effects }>()
const t = useTranslator()

const page = computed(() => props.scene.page)
const menu = computed(() => ({ choices: props.scene.choices, cursor: props.scene.cursor }))
</script>

<template>
  <div :data-page="page.name">
    <PlayScene v-if="page.name === 'play'" :key="page.run" :page="page" v-bind="menu" />
    <ContestScene v-else-if="page.name === 'contest'" :page="page" v-bind="menu" />
    <div v-else-if="page.name === 'menu'" class="front">
      <TileLogo />
      <ChoiceList class="modes" v-bind="menu" :size="menu.choices.length > 4 ? 46 : 56" />
      <FitText class="about" :text="page.about" :size="40" />
      <FitText v-if="t.language !== ENGLISH" class="in-english" :text="t('drop.in-english')" :size="32" />
    </div>
    <div v-else class="halves">
      <div class="half">
        <HeadlineText class="heading" :text="t(`drop.${page.name}`).toUpperCase()" :size="104" />
        <ChoiceList v-bind="menu" :size="page.name === 'campaign' ? 44 : 50" />
        <FitText v-if="page.name === 'settings'" class="credit" :text="t('drop.credit')" :size="26" wrap />
      </div>
      <div v-if="page.name === 'settings'" class="preview">
        <LetterWell :well="{ ...page.shape, letters: [], falling: null, clear: null }" />
      </div>
      <div v-else class="quest">
        <SidePanel v-if="page.level">
          <HeadlineText class="heading" :text="page.level.title" :size="68" />
          <FitText class="story" :text="page.level.quest" :size="44" wrap />
          <div class="facts">
            <span v-for="fact in page.level.facts" :key="fact">{{ fact }}</span>
          </div>
        </SidePanel>
      </div>
    </div>
  </div>
</template>

<style scoped>
.front {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 64px;
  height: 100%;
  padding: 70px 80px 0;
}

.modes {
  justify-self: center;
  width: 900px;
}

.about,
.in-english,
.credit {
  font: 600 1em/1.2 var(--font-text);
  filter: var(--keyline);
}

.about {
  height: 56px;
}

.in-english {
  position: absolute;
  inset: auto 80px 30px;
  height: 44px;
  color: var(--ink-soft);
}

.halves {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 60px;
  height: 100%;
}

.half {
  display: grid;
  gap: 24px;
  width: 900px;
}

.heading {
  height: 124px;
}

.credit {
  height: 72px;
  color: var(--ink-soft);
  line-height: 1.25;
}

.preview {
  display: grid;
  place-content: center;
  width: 820px;
  scale: 0.84;
}

.quest {
  width: 800px;
}

.story {
  height: 330px;
  margin: 0 24px;
  font: 600 1em/1.3 var(--font-text);
}

.facts {
  display: flex;
  justify-content: center;
  gap: 18px;
  margin-bottom: 20px;
}

.facts span {
  padding: 12px 26px;
  border: 3px solid var(--edge);
  border-radius: 34px;
  color: var(--accent);
}
</style>
