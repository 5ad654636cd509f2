<script setup lang="ts">
import type { PlayPage } from '@shared/word-drop'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import StatBlock from '../parts/StatBlock.vue'
import LetterTile from './LetterTile.vue'

defineProps<{ page: PlayPage }>()
const t = useTranslator()

const TONES = { landed: undefined, falling: 'lit', 'to-come': 'faint' } as const
</script>

<template>
  <div class="veiled">
    <StatBlock :label="t('drop.next')">
      <LetterTile class="next" :letter="page.next" />
    </StatBlock>
    <template v-if="page.level">
      <StatBlock :label="t('drop.spell')">
        <div class="dealing" :style="{ '--cell': `${Math.min(84, 360 / page.level.dealing.length)}px` }">
          <LetterTile
            v-for="({ letter, state }, at) in page.level.dealing"
            :key="at"
            :letter="letter"
            :tone="TONES[state]"
          />
        </div>
      </StatBlock>
      <StatBlock :label="t('drop.progress', { done: page.level.done, count: page.level.needed })">
        <div class="progress">
          <i v-for="step in page.level.needed" :key="step" :class="{ made: step <= page.level.done }" />
        </div>
        <div class="list" lang="en">
          <div v-for="{ word, made } in page.level.words" :key="word" class="word" :class="{ made }">
            <FitText :text="word" :size="32" />
          </div>
        </div>
      </StatBlock>
    </template>
    <StatBlock v-else :label="t('drop.latest')">
      <div v-if="page.found.length === 0" class="hint prose">{{ t('drop.hint') }}</div>
      <div v-else class="found" lang="en">
        <div v-for="({ word, points }, index) in page.found" :key="page.result.words - index">
          <FitText :text="word" :size="40" /><b>{{ points }}</b>
        </div>
      </div>
    </StatBlock>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.next {
  --cell: 130px;

  align-self: center;
}

.dealing,
.progress,
.list {
  display: flex;
  justify-content: center;
}

.progress {
  gap: 6px;
  margin-bottom: 6px;
}

.progress i {
  flex: 1;
  height: 12px;
  box-shadow: inset 0 0 0 2px var(--edge);
}

.list {
  flex-wrap: wrap;
  gap: 2px 12px;
}

.word {
  display: grid;
  width: calc(50% - 6px);
  height: 42px;
  padding: 0 8px;
}

.made {
  background: var(--accent);
  color: var(--accent-ink);
}

.found {
  --align: left;
}

.hint {
  padding: 10px 0;
  text-align: center;
}

.found > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 16px;
  height: 54px;
  border-top: 2px solid color-mix(in srgb, var(--edge) 30%, transparent);
  color: var(--ink-soft);
}

.found > :first-child {
  color: var(--accent);
}

b {
  align-self: center;
}
</style>
