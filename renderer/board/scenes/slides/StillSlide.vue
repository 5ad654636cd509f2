<script setup lang="ts">
import type { SlideView } from '@shared/slide-view'
import { computed, reactive } from 'vue'
import FitText from '../../../common/FitText.vue'
import HeadlineText from '../../parts/HeadlineText.vue'
import ShowLogo from '../../parts/ShowLogo.vue'

/** `fallback` is the heading of a slide that is left with nothing. */
const props = defineProps<{ slide: SlideView; fallback: string }>()
const broken = reactive(new Set<string | null>())
const pictures = computed(() => props.slide.pictures.filter((picture) => !broken.has(picture)))
const layout = computed(() => {
  const { points, text } = props.slide
  if (points) return 'points'
  if (pictures.value.length === 0) return 'words'
  return pictures.value.length > 1 ? 'wall' : text ? 'beside' : 'full'
})
const heading = computed(
  () => props.slide.heading || (layout.value === 'words' && !props.slide.text ? props.fallback : ''),
)
/** Rows that are as even as they can be, of at most four. */
const across = computed(() => {
  const { length } = pictures.value
  return length === 4 ? 2 : Math.ceil(length / Math.ceil(length / 4))
})

const noteBroken = ({ target }: Event) => broken.add((target as Element).getAttribute('src'))
</script>

<template>
  <div class="slide" :class="layout" @error.capture="noteBroken">
    <div v-if="pictures.length > 0" class="pictures" :style="{ '--across': across }">
      <div v-for="(picture, order) in pictures" :key="order" class="frame" :style="{ '--order': order }">
        <ShowLogo :src="picture" />
      </div>
    </div>
    <HeadlineText
      v-if="heading"
      class="heading"
      :text="heading"
      :size="layout === 'words' ? 190 : 110"
      wrap
      keeps-words
    />
    <FitText v-if="slide.text" class="text" :text="slide.text" :size="layout === 'wall' ? 52 : 64" wrap />
    <ol v-if="slide.points">
      <li v-for="(point, order) in slide.points" :key="point" :style="{ '--order': order }">
        <span class="number">{{ order + 1 }}</span>
        <FitText class="point" :text="point" :size="50" wrap />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.slide {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 24px;
  padding: 60px 120px 70px;
}

.heading {
  flex: 0 0 160px;
  order: -1;
  animation: rise-in 500ms ease-out backwards;
}

.text {
  flex: 0 1 340px;
  font-family: var(--font-text);
  font-weight: 600;
  line-height: 1.25;
  animation: fade-in 500ms 250ms backwards;
}

.slide.words .heading {
  flex-basis: 460px;
}

.slide.words .text:only-child {
  flex-basis: 760px;
}

.slide.words:has(.text) .heading {
  align-items: end;
}

.slide.words .heading + .text {
  align-items: start;
  margin-top: 30px;
}

.pictures {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: center;
  gap: 32px;
  min-height: 0;
}

.frame {
  display: grid;
  flex: 0 0 calc((100% + 32px) / var(--across) - 32.1px);
  animation: grow-in 500ms calc(var(--order) * 110ms + 150ms) ease-out backwards;
}

/* Cards of one size make logos of any shape look like equals. */
.wall .pictures {
  align-content: stretch;
  max-height: 780px;
}

.wall .pictures:not(:has(.frame:nth-child(4))) {
  max-height: 440px;
}

.wall .frame {
  padding: 28px;
  border-radius: 24px;
  background: #fff;
}

.wall .frame:has([data-ink='light']) {
  background: var(--slab);
  outline: 3px solid var(--edge);
}

.wall .frame :deep(img) {
  --margin: 10px;
}

.wall .text {
  flex: 0 0 130px;
}

.beside {
  padding: 90px 100px 90px 1010px;
}

.beside .pictures {
  position: absolute;
  inset: 90px 980px 90px 100px;
}

.beside .heading {
  --align: left;

  flex-basis: 290px;
}

.beside .text {
  --align: left;

  flex-basis: 480px;
  align-items: start;
}

/* A photograph fills the stage, and its heading lies over its foot. A logo keeps its distance from the edges. */
.full {
  justify-content: end;
  padding-bottom: var(--safe-y);
}

.full .pictures {
  position: absolute;
  inset: 150px 280px;
}

.full:has(.heading) .pictures {
  bottom: 280px;
}

.slide.full .pictures:has([data-ink='solid']) {
  inset: 0;
}

.full .heading {
  z-index: 1;
  border-inline: 48px solid transparent;
  background: var(--slab) border-box;
  clip-path: polygon(28px 0, 100% 0, calc(100% - 28px) 100%, 0 100%);
}

ol {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 150px);
  align-content: center;
  gap: 14px;
  min-height: 0;
  margin: 0;
  padding: 0;
}

li {
  --align: left;
  --from: -200px;

  display: flex;
  gap: 32px;
  padding-right: 32px;
  background: var(--slab);
  animation: slide-in 400ms calc(var(--order) * 120ms) ease-out backwards;
}

.number {
  display: grid;
  place-items: center;
  width: 120px;
  background: var(--accent);
  color: var(--accent-ink);
  font-size: 68px;
  font-weight: 900;
}

.point {
  flex: 1;
  margin-block: 6px;
  font-family: var(--font-text);
  font-weight: 600;
}
</style>
