<script setup lang="ts">
import type { Choice, Page } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import RankRow from '../parts/RankRow.vue'
import ChoiceList from './ChoiceList.vue'

const props = defineProps<{ page: Page & { name: 'contest' }; choices: Choice[]; cursor: string | null }>()
const t = useTranslator()

const size = computed(() => Math.min(68, Math.floor(500 / (props.page.rows.length + 0.4))))
const others = computed(() => props.choices.slice(props.page.rows.length))
const waitOf = (id: number) => t(props.cursor === `seat-${id}` ? 'drop.up-next' : 'drop.yet-to-play')
</script>

<template>
  <div class="contest">
    <div class="top veiled">
      <HeadlineText text="WORD DROP" :size="104" />
      <FitText class="rule" :class="{ award: page.award }" :text="page.award ?? page.rule" :size="48" wrap />
    </div>
    <TransitionGroup tag="div" name="rank" appear class="rows veiled">
      <RankRow
        v-for="({ id, name, place, result }, order) in page.rows"
        :key="id"
        :class="{ pointed: cursor === `seat-${id}` }"
        role="group"
        :aria-label="name"
        :data-choice="`seat-${id}`"
        :rank="result?.rank ?? null"
        :name="name"
        :colour="place"
        :note="result ? t('drop.point-count', { count: result.score }) : waitOf(id)"
        :figure="result && t('drop.word-count', { count: result.words })"
        :size="size"
        :turn="(page.rows.length - 1 - order) / 2"
      />
    </TransitionGroup>
    <ChoiceList class="others" :choices="others" :cursor="cursor" :size="30" />
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.contest {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 18px;
  height: 100%;
  padding: var(--safe-y) 180px;
}

.with-code .contest {
  padding-inline: var(--safe-x) 320px;
}

.top {
  display: grid;
  flex: none;
  grid-template: 124px / 1fr 1fr;
  gap: 30px;
}

.rule {
  --align: right;
}

.award {
  color: var(--accent);
}

.rows {
  --note-width: 240px;
  --figure-width: 5.2em;

  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}

.rows .pointed.gilded {
  background: var(--tile-face);
}

.rows .pointed {
  --slab: var(--tile-face);
  --figure: var(--shade);

  color: var(--shade);
}

.contest .others {
  --align: center;

  flex: none;
  grid-auto-columns: 340px;
  grid-auto-flow: column;
  justify-content: center;
}
</style>
