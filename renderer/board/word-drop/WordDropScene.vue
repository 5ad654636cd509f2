<script setup lang="ts">
import { ENGLISH } from '@shared/messages'
import type { BoardView } from '@shared/board-view'
import type { WordDropScene } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import LightBeam from '../parts/LightBeam.vue'
import StageDesk from '../parts/StageDesk.vue'
import type { Effects } from '../state/useEffects'
import ChoiceList from './ChoiceList.vue'
import ContestScene from './ContestScene.vue'
import LetterWell from './LetterWell.vue'
import MenuPage from './MenuPage.vue'
import PlayScene from './PlayScene.vue'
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
    <template v-else>
      <div class="subject">
        <LetterWell
          v-if="page.name === 'settings'"
          :well="{ ...page.shape, letters: [], falling: null, clear: null }"
        />
        <template v-else>
          <LightBeam class="beam" />
          <TileLogo v-if="page.name === 'menu'" />
          <StageDesk v-else-if="page.level" class="quest">
            <HeadlineText :text="page.level.title" :size="92" wrap />
            <FitText class="prose" :text="page.level.quest" :size="46" wrap />
            <FitText class="facts" :text="page.level.facts.join(' · ')" :size="42" />
          </StageDesk>
        </template>
      </div>
      <MenuPage :heading="t(`drop.${page.name}`)">
        <ChoiceList v-bind="menu" :size="page.name === 'menu' ? 56 : 46" />
        <template v-if="page.name === 'menu'">
          <FitText class="about prose" :text="page.about" :size="40" wrap />
          <FitText v-if="t.language !== ENGLISH" class="aside prose" :text="t('drop.in-english')" :size="32" />
        </template>
        <FitText v-if="page.name === 'settings'" class="aside prose" :text="t('drop.credit')" :size="26" wrap />
      </MenuPage>
    </template>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.subject {
  position: absolute;
  inset: 0 auto var(--safe-y) var(--safe-x);
  z-index: 1;
  display: grid;
  place-content: end center;
  width: 940px;
}

.beam {
  inset: -100px -60px 60px;
}

.quest {
  --depth: 50px;

  display: grid;
  grid-template-rows: 220px 320px 80px;
  width: 840px;
  margin-bottom: 130px;
  padding: 20px 50px 30px;
}

.facts {
  color: var(--accent);
}

.about {
  height: 150px;
}

.aside {
  height: 68px;
  color: var(--ink-soft);
}
</style>
