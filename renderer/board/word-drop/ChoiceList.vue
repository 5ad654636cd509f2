<script setup lang="ts">
import { Check, Lock } from '@lucide/vue'
import type { Choice } from '@shared/word-drop'
import FitText from '../../common/FitText.vue'

defineProps<{ choices: Choice[]; cursor: string | null; size: number }>()
</script>

<!-- The stage takes no pointer events, so the console finds a click's target by these data attributes. -->
<template>
  <div class="choice-list" :style="{ fontSize: `${size}px` }">
    <div
      v-for="{ id, label, detail, locked, done, range } in choices"
      :key="id"
      class="choice slanted"
      :class="{ gilded: id === cursor, locked }"
      :data-choice="id"
    >
      <FitText class="label" :text="label" :size="size" />
      <span v-if="range" class="value">
        <i class="less" :class="{ spent: !range.less }" data-by="-1" />{{ detail }}
        <i :class="{ spent: !range.more }" data-by="1" />
      </span>
      <span v-else-if="detail" class="detail">{{ detail }}</span>
      <Lock v-if="locked" :size="size * 0.9" :stroke-width="2.6" aria-hidden="true" />
      <Check v-else-if="done" :size="size" :stroke-width="4" aria-hidden="true" />
    </div>
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.choice-list {
  display: grid;
  gap: 0.16em;
}

.choice {
  display: flex;
  align-items: center;
  gap: 0.4em;
  height: 1.75em;
  padding: 0 0.8em;
}

.choice:not(.gilded) {
  background: var(--slab);
}

.label {
  flex: 1;
  height: 100%;
}

.detail {
  color: var(--accent);
  font-size: 0.7em;
}

.locked:not(.gilded) {
  --slab: var(--panel-low);

  color: var(--ink-soft);
}

.gilded .detail {
  color: inherit;
}

.value {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 7em;
}

i {
  width: 1.4em;
  height: 1.6em;
  background: currentcolor;
  clip-path: polygon(35% 28%, 75% 50%, 35% 72%);
}

.less {
  scale: -1 1;
}

.spent {
  opacity: 0.22;
}
</style>
