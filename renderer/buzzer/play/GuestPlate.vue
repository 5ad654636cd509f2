<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { Place } from '@shared/vocabulary'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'

/** `edit` is the label of the button that corrects them, where they may. */
defineProps<{ name: string; note?: string; colour?: Place; edit?: 'guest.change' | 'guest.change-name' }>()
defineEmits<{ edit: [] }>()
const t = useTranslator()
</script>

<template>
  <header :style="colour === undefined ? undefined : placeStyle(colour)">
    <div class="who">
      <h1><FitText class="name" :text="name" :size="21" /></h1>
      <FitText v-if="note && note !== name" class="note" :text="note" :size="13" />
    </div>
    <button v-if="edit" :aria-label="t(edit)" @click="$emit('edit')"><Pencil :size="20" aria-hidden="true" /></button>
  </header>
</template>

<style scoped>
header {
  --align: left;
  --place: var(--panel-high);
  --place-ink: var(--ink);

  display: flex;
  flex: none;
  align-items: center;
  height: 54px;
  border: 2px solid #fff8;
  border-radius: 14px;
  background: linear-gradient(rgb(255 255 255 / calc(0.16 * var(--scenery))), transparent 45%), var(--place);
  color: var(--place-ink);
}

.who {
  flex: 1;
  margin: 0 12px;
}

.name {
  height: 28px;
  font-weight: 900;
}

.note {
  height: 17px;
}

button {
  display: grid;
  place-items: center;
  width: 48px;
  height: 48px;
}
</style>
