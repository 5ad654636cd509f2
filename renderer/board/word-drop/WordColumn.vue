<script setup lang="ts">
import type { PlayPage } from '@shared/word-drop'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import LetterTile from './LetterTile.vue'
import SidePanel from './SidePanel.vue'

defineProps<{ page: PlayPage }>()
const t = useTranslator()

const TONES = { landed: undefined, falling: 'lit', 'to-come': 'faint' } as const
</script>

<template>
  <div>
    <SidePanel :caption="t('drop.next')">
      <LetterTile class="next" :letter="page.next" />
    </SidePanel>
    <template v-if="page.level">
      <SidePanel :caption="t('drop.spell')">
        <div class="dealing" data-dealing :style="{ '--cell': `${Math.min(84, 360 / page.level.dealing.length)}px` }">
          <LetterTile
            v-for="({ letter, state }, at) in page.level.dealing"
            :key="at"
            :letter="letter"
            :tone="TONES[state]"
          />
        </div>
      </SidePanel>
      <SidePanel :caption="t('drop.progress', { done: page.level.done, count: page.level.needed })">
        <div class="progress">
          <i v-for="step in page.level.needed" :key="step" :class="{ made: step <= page.level.done }" />
        </div>
        <div class="list" lang="en">
          <div v-for="{ word, made } in page.level.words" :key="word" class="word" :class="{ made }">
            <FitText :text="word" :size="32" />
          </div>
        </div>
      </SidePanel>
    </template>
    <SidePanel v-else :caption="t('drop.latest')">
      <div v-if="page.found.length === 0" class="hint">{{ t('drop.hint') }}</div>
      <div v-else class="found" lang="en">
        <div v-for="({ word, points }, index) in page.found" :key="page.result.words - index">
          <FitText :text="word" :size="40" /><b>{{ points }}</b>
        </div>
      </div>
    </SidePanel>
  </div>
</template>

<style scoped>
.next {
  --cell: 130px;

  justify-self: center;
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
  height: 18px;
  border: 2px solid var(--edge);
  border-radius: 9px;
}

.list {
  flex-wrap: wrap;
  gap: 6px 12px;
}

.word {
  display: grid;
  width: calc(50% - 6px);
  height: 44px;
  padding: 0 8px;
  border-radius: 10px;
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
  font: 600 32px/1.25 var(--font-text);
}

.found > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 16px;
  height: 60px;
}

b {
  align-self: center;
  color: var(--accent);
}
</style>
