<script setup lang="ts">
import type { Place } from '@shared/vocabulary'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'

/** With a `place`, it takes that podium's colour. */
defineProps<{ label: string; place?: Place }>()
</script>

<template>
  <div class="score-panel" role="group" :aria-label="label" :style="place === undefined ? {} : placeStyle(place)">
    <FitText class="label" :text="label" :size="34" />
    <div class="screen"><slot /></div>
  </div>
</template>

<style scoped>
.score-panel {
  --place: var(--panel-high);
  --place-ink: var(--ink);

  display: grid;
  grid-template: 52px 1fr / minmax(0, 1fr);
  min-width: 0;
  height: 190px;
  padding: 0 5px 7px;
  border-radius: 10px 10px 3px 3px;
  background:
    linear-gradient(rgb(255 255 255 / calc(0.3 * var(--scenery))), transparent 22px, #0002 52px, #0008), var(--place);
}

.label {
  margin: 2px 10px 0;
  color: var(--place-ink);
}

.screen {
  display: flex;
  flex-direction: column;
  padding: 2px 12px;
  background:
    linear-gradient(172deg, #ffffff17 34%, transparent 34.5%),
    radial-gradient(80% 110% at 50% 110%, color-mix(in srgb, var(--place) calc(40% * var(--scenery)), #03040c), #03040c);
  font-weight: 900;
}

.screen > :deep(:first-child) {
  flex: 1;
}
</style>
