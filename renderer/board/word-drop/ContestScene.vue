<script setup lang="ts">
import type { Choice, Page } from '@shared/word-drop'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'
import ChoiceList from './ChoiceList.vue'

const props = defineProps<{ page: Page & { name: 'contest' }; choices: Choice[]; cursor: string | null }>()
const t = useTranslator()

const size = computed(() => (props.page.rows.length > 5 ? 44 : 64))
const others = computed(() => props.choices.slice(props.page.rows.length))
</script>

<template>
  <div class="contest">
    <HeadlineText class="heading" text="WORD DROP" :size="104" />
    <div class="rule" :class="{ award: page.award }"><FitText :text="page.award ?? page.rule" :size="46" /></div>
    <div class="rows" :style="{ fontSize: `${size}px` }">
      <div
        v-for="({ id, name, place, result }, order) in page.rows"
        :key="id"
        class="row"
        :class="{ leader: result?.rank === 1, pointed: cursor === `seat-${id}` }"
        role="group"
        :aria-label="name"
        :data-choice="`seat-${id}`"
        :style="{ ...placeStyle(place), '--order': order }"
      >
        <span class="rank">{{ result?.rank ?? '–' }}</span>
        <FitText class="name" :text="name" :size="size" />
        <template v-if="result">
          <span class="small">{{ t('drop.point-count', { count: result.score }) }}</span>
          <span class="words">{{ t('drop.word-count', { count: result.words }) }}</span>
        </template>
        <span v-else class="small">{{ t(cursor === `seat-${id}` ? 'drop.up-next' : 'drop.yet-to-play') }}</span>
      </div>
    </div>
    <ChoiceList class="others" :choices="others" :cursor="cursor" :size="28" centred />
  </div>
</template>

<style scoped>
.contest {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 18px;
  height: 100%;
  padding: 24px 220px 32px;
}

.heading {
  flex: none;
  height: 124px;
}

.rule {
  display: grid;
  flex: none;
  height: 72px;
  padding: 0 36px;
  border-radius: 36px;
  filter: var(--keyline);
}

.award {
  background: var(--accent);
  color: var(--accent-ink);
}

.rows {
  display: flex;
  flex-direction: column;
  gap: 0.24em;
  min-height: 0;
}

.row {
  position: relative;
  display: flex;
  flex: 0 1 2em;
  align-items: center;
  gap: 0.4em;
  min-height: 0;
  padding-right: 0.5em;
  border: 3px solid var(--edge);
  border-radius: 18px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  animation: enter 420ms calc(var(--order) * 70ms) ease-out backwards;
}

.leader {
  border-color: var(--accent);
  box-shadow:
    0 0 0 2px var(--accent),
    0 0 30px var(--glow);
}

.pointed::before {
  content: '';
  position: absolute;
  left: -72px;
  border: 28px solid transparent;
  border-left: 44px solid #fff;
}

.rank {
  display: grid;
  place-content: center;
  width: 1.9em;
  height: 100%;
  padding-right: 0.25em;
  border-radius: 15px 0 0 15px;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
  clip-path: polygon(0 0, 100% 0, 82% 100%, 0 100%);
}

.name {
  --align: left;

  flex: 1;
  height: 100%;
}

.small {
  color: var(--ink-soft);
  font: 700 36px/1 var(--font-text);
}

.words {
  min-width: 5.2em;
  color: var(--accent);
  font-weight: 900;
  text-align: right;
}

.contest .others {
  flex: none;
  grid-auto-columns: 300px;
  grid-auto-flow: column;
  justify-content: center;
  gap: 20px;
  margin-top: 8px;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(120px);
  }
}
</style>
