<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'

const props = defineProps<{
  text: string
  size: number
  wrap?: boolean
  keepsWords?: boolean
  /** The letters stand on the bottom of their box, and the floor mirrors them. */
  standing?: boolean
}>()

/** A word joiner keeps the copy's lines the same as the text's. */
const copy = computed(() => (props.keepsWords ? props.text.replace(/(?<=\S)-(?=\S)/g, '-\u2060') : props.text))
const cssString = computed(
  () => `"${copy.value.replace(/["\\\n\r\f]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `)}"`,
)
</script>

<!-- Solid metal letters. Their sides are shadows of the text and their face is a copy, so that no filter is needed. -->
<template>
  <FitText
    class="headline"
    :class="{ standing }"
    :style="{ '--words': cssString }"
    :text="text"
    :size="size"
    :wrap="wrap"
    :keeps-words="keepsWords"
  />
</template>

<style scoped>
.headline {
  --side: color-mix(in oklab, var(--metal-low) calc(100% * var(--scenery)), #000);
  --deep: color-mix(in oklab, var(--side) 55%, #000);
  /* Polished metal mirrors a dark line across its middle. */
  --horizon: color-mix(in srgb, var(--metal-low) calc(30% * var(--scenery)), transparent);

  font-weight: 900;
  line-height: 1.16;
  filter: var(--keyline);
}

.headline :deep(span) {
  position: relative;
  color: var(--metal-mid);
  text-shadow:
    0 -0.008em var(--metal-high),
    0 0.014em var(--side),
    0 0.028em var(--side),
    0 0.042em var(--deep),
    0 0.056em var(--deep),
    0 0.075em #0007;
}

.headline :deep(span)::after {
  content: var(--words) / '';
  position: absolute;
  inset: -0.2em 0;
  padding: 0.2em 0;
  background:
    linear-gradient(transparent 53%, var(--horizon) 55%, transparent 80%) 0 0.2em / 100% 1lh,
    var(--headline) 0 0.2em / 100% 1lh;
  background-clip: text;
  color: transparent;
  text-shadow: none;
}

.headline.standing {
  align-items: end;
}

.standing :deep(span) {
  -webkit-box-reflect: below -0.3em
    linear-gradient(transparent calc(100% - 0.8em), rgb(0 0 0 / calc(0.34 * var(--scenery))));
}
</style>
