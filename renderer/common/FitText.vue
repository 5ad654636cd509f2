<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'

const SMALLEST = 8
/** Below this share of the full size, splitting a long word reads better than shrinking it. */
const SPLIT_BELOW = 0.45

/** Text at `size` pixels, or as near as fits the box that the parent gives it. */
const props = defineProps<{ text: string; size: number; wrap?: boolean; tabular?: boolean }>()

const box = useTemplateRef('box')
const words = useTemplateRef('words')

function shrinkToFit(frame: HTMLElement, content: HTMLElement): number {
  const fitsAt = (size: number) => {
    content.style.fontSize = `${size}px`
    return content.scrollWidth <= frame.clientWidth && content.offsetHeight <= frame.clientHeight
  }
  if (fitsAt(props.size)) return props.size

  let [fitting, tooLarge] = [SMALLEST, props.size]
  while (tooLarge - fitting > 1) {
    const middle = Math.floor((fitting + tooLarge) / 2)
    if (fitsAt(middle)) fitting = middle
    else tooLarge = middle
  }
  fitsAt(fitting)
  return fitting
}

function fit() {
  if (!box.value || !words.value) return
  words.value.style.overflowWrap = 'normal'
  if (shrinkToFit(box.value, words.value) >= props.size * SPLIT_BELOW || !props.wrap) return
  words.value.style.overflowWrap = 'anywhere'
  shrinkToFit(box.value, words.value)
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
watch([shape, () => props.size], fit, { flush: 'post' })
</script>

<template>
  <div ref="box" class="fit-text">
    <span ref="words" class="words" :class="{ wrap, tabular }">{{ text }}</span>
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
  max-width: 100%;

  text-align: var(--align, center);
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
