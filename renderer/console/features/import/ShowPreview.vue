<script setup lang="ts">
import { LayoutList, Lock } from '@lucide/vue'
import { tally } from '@shared/tally'
import type { ImportPreview } from '@shared/workshop-view'
import EmptyNote from '../../ui/EmptyNote.vue'

defineProps<{ preview: ImportPreview & { kind: 'show' } }>()
</script>

<template>
  <EmptyNote :icon="LayoutList" :heading="preview.plan.name">
    <p>
      {{ preview.plan.contents }}, in about {{ preview.plan.minutes }} minutes. It brings its own rules, wheels and
      prizes.
    </p>
    <ul v-if="preview.packs.length > 0" aria-label="Packs that come with it" tabindex="0" class="scrolling">
      <li v-for="({ name, size, sealed }, index) in preview.packs" :key="index" class="inline">
        <strong class="one-line" :title="name">{{ name }}</strong>
        <Lock v-if="sealed" class="no-shrink" :size="14" role="img" aria-label="sealed" />
        <span class="push no-shrink">{{ tally(size, 'puzzle') }}</span>
      </li>
    </ul>
  </EmptyNote>
</template>

<style scoped>
ul {
  max-height: 190px;
}
li.inline {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
strong {
  color: var(--ink);
}
</style>
