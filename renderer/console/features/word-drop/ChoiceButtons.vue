<script setup lang="ts">
import { Check, Lock, Minus, Plus } from '@lucide/vue'
import type { Choice } from '@shared/word-drop'
import AppButton from '../../ui/AppButton.vue'
import { play } from './moves'

defineProps<{ choices: Choice[]; cursor: string | null }>()
</script>

<template>
  <ul class="one-column gap-5 choices">
    <li v-for="{ id, label, detail, locked, done, range } in choices" :key="id" class="inline gap-4">
      <template v-if="range">
        <span class="setting" :class="{ pointed: id === cursor }">{{ label }}</span>
        <AppButton
          size="small"
          :icon="Minus"
          :aria-label="`${label}: less`"
          :why-not="range.less ? null : `${label} goes no lower.`"
          data-repeats
          @press="play({ type: 'adjust', id, by: -1 })"
        />
        <output :aria-label="label">{{ detail }}</output>
        <AppButton
          size="small"
          :icon="Plus"
          :aria-label="`${label}: more`"
          :why-not="range.more ? null : `${label} goes no higher.`"
          data-repeats
          @press="play({ type: 'adjust', id, by: 1 })"
        />
      </template>
      <template v-else>
        <AppButton
          class="choice"
          :tone="id === cursor ? 'primary' : undefined"
          :icon="locked ? Lock : done ? Check : undefined"
          :chord="id === cursor && !locked ? 'Enter' : undefined"
          :why-not="locked"
          :title="locked ?? label"
          @press="play({ type: 'choose', id })"
        >
          {{ label }}
        </AppButton>
        <slot :id="id" />
      </template>
    </li>
  </ul>
</template>

<style scoped>
li {
  min-height: 34px;
}
li .choice {
  flex: 1;
  justify-content: flex-start;
}
.choice :deep(kbd) {
  margin-left: auto;
}
.setting {
  flex: 1;
  font-weight: 600;
}
.pointed {
  color: var(--gold);
}
output {
  width: 62px;
  font-weight: 700;
  text-align: center;
}
</style>
