<script setup lang="ts">
import { computed, inject, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { fitWords, TEXT_SCALE } from './fit'

const HEADLINE_SIZE = 100

/** Text at `size` pixels, or as near as fits the box that the parent gives it. */
const props = defineProps<{ text: string; size: number; wrap?: boolean; tabular?: boolean; keepsWords?: boolean }>()

const scale = inject(TEXT_SCALE, null)
/** Headlines are large enough already. */
const wanted = computed(() => (props.size < HEADLINE_SIZE ? Math.round(props.size * (scale?.value ?? 1)) : props.size))
const box = useTemplateRef('box')
const words = useTemplateRef('words')

// Greek drops its accents in capitals, which the browser does only if it is told the language.
const language = computed(() => (/\p{Script=Greek}/u.test(props.text) ? 'el' : undefined))

/** Every other part is a word with a hyphen, which with `keepsWords` is never split over two lines. */
const parts = computed(() => props.text.split(/(\S+-\S+)/))

function fit() {
  const [frame, text] = [box.value, words.value]
  if (!frame || !text) return
  // Most text fits as it is. To leave it alone saves laying the page out again.
  const fitsUntouched =
    !text.style.fontSize && text.scrollWidth <= frame.clientWidth && text.offsetHeight <= frame.clientHeight
  if (!fitsUntouched) fitWords(frame, text, wanted.value, props.wrap)
}

const resizes = new ResizeObserver(fit)

onMounted(() => {
  if (box.value) resizes.observe(box.value)
  document.fonts.addEventListener('loadingdone', fit)
})

onUnmounted(() => {
  resizes.disconnect()
  document.fonts.removeEventListener('loadingdone', fit)
})

// Tabular digits are all one width, so money that is counting needs no new fit until it grows longer.
const shape = () => (props.tabular ? props.text.replace(/\d/g, '0') : props.text)
watch([shape, wanted], fit, { flush: 'post' })
</script>

<template>
  <div ref="box" class="fit-text" :style="`--fit-size: ${wanted}px`">
    <span ref="words" class="words" :class="{ wrap, tabular }" :lang="language"
      ><template v-if="keepsWords"
        ><b v-for="(part, index) in parts" :key="index" :class="{ whole: index % 2 }">{{ part }}</b></template
      ><template v-else>{{ text }}</template></span
    >
  </div>
</template>

<style scoped>
.fit-text {
  display: flex;
  align-items: center;
  justify-content: var(--align, center);
  min-width: 0;
  contain: size layout;
}

.words {
  flex: none;
  font-size: var(--fit-size);
  transform-origin: var(--align, center);
  text-align: var(--align, center);
  white-space: nowrap;
}

b {
  font-weight: inherit;
}

.whole {
  white-space: nowrap;
}

.tabular {
  font-variant-numeric: tabular-nums;
}

.wrap {
  white-space: pre-line;
  text-wrap: balance;
}
</style>
