<script setup lang="ts">
import { Check, Lock } from '@lucide/vue'
import type { Choice } from '@shared/word-drop'
import FitText from '../../common/FitText.vue'

defineProps<{ choices: Choice[]; cursor: string | null; size: number; centred?: boolean }>()
</script>

<!-- The stage takes no pointer events, so the console finds a click's target by these data attributes. -->
<template>
  <div class="choice-list" :class="{ centred }" :style="{ fontSize: `${size}px` }">
    <div
      v-for="{ id, label, detail, locked, done, range } in choices"
      :key="id"
      class="choice"
      :class="{ pointed: id === cursor, locked }"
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

<style scoped>
.choice-list {
  display: grid;
  gap: 0.3em;
}

.choice {
  display: flex;
  align-items: center;
  gap: 0.4em;
  height: 1.85em;
  padding: 0 0.7em;
  border: 3px solid var(--edge);
  border-radius: 0.4em;
  background: linear-gradient(var(--panel-high), var(--panel-low));
}

.label {
  --align: left;

  flex: 1;
  height: 100%;
}

.centred .label {
  --align: center;
}

.detail {
  color: var(--accent);
  font-size: 0.7em;
}

.locked {
  background: var(--panel-low);
  color: var(--ink-soft);
}

.pointed {
  border-color: #fff;
  background: linear-gradient(#fff7, transparent 55%), var(--accent);
  box-shadow: 0 0 30px var(--glow);
  color: var(--accent-ink);
}

.pointed .detail {
  color: inherit;
}

.value {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 7.6em;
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
