<script setup lang="ts">
import type { Scene } from '@shared/board-view'
import FitText from '../../common/FitText.vue'
import { useTranslator } from '../../common/translator'
import HeadlineText from '../parts/HeadlineText.vue'

defineProps<{ scene: Scene & { kind: 'recap' } }>()
const t = useTranslator()
</script>

<template>
  <div class="recap">
    <div class="top">
      <HeadlineText class="heading" :text="scene.heading" :size="110" />
      <FitText v-if="scene.pages > 1" class="page" :text="`${scene.page} / ${scene.pages}`" :size="52" />
    </div>
    <ol :key="scene.page">
      <li
        v-for="({ answer, hint, isSolved }, index) in scene.phrases"
        :key="answer"
        :class="{ missed: !isSolved }"
        :style="{ '--order': index }"
      >
        <FitText class="answer" :text="answer" :size="68" wrap />
        <FitText class="hint" :text="hint" :size="46" wrap />
        <FitText v-if="!isSolved" class="mark" :text="t('board.unsolved')" :size="32" wrap />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.recap {
  display: grid;
  grid-template: 140px minmax(0, 1fr) / minmax(0, 1fr);
  gap: 16px;
  padding: var(--safe-y) var(--safe-x) 56px;
}
.top {
  display: flex;
}
.heading {
  --align: left;
  flex: 1;
  text-transform: uppercase;
}
.page {
  --align: right;
  width: 260px;
  color: var(--ink-soft);
}
ol {
  display: grid;
  grid-auto-rows: minmax(0, 160px);
  gap: 12px;
  margin: 0;
  padding: 0;
}
li {
  --align: left;
  --from: -200px;
  display: flex;
  border-left: 12px solid var(--metal-mid);
  background: var(--panel-low);
  animation: slide-in 400ms calc(var(--order) * 90ms) ease-out backwards;
}
.answer {
  flex: 0 0 900px;
  padding: 0;
  margin-inline: 0 28px;
  border-inline: 28px solid transparent;
  background: var(--tile-face) border-box;
  color: #07070c;
  font-family: var(--font-text);
}
.hint {
  flex: 1;
  margin: 4px 20px 4px 0;
  font-family: var(--font-text);
  font-weight: 600;
}
.missed {
  border-color: var(--accent);
}
.mark {
  --align: center;
  flex: 0 0 210px;
  border-inline: 12px solid transparent;
  background: var(--accent);
  color: var(--accent-ink);
  text-transform: uppercase;
}
</style>
