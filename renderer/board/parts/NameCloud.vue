<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { fitWords } from '../../common/fit'
import { useTranslator } from '../../common/translator'

const LARGEST = 76
/** The rough area of a short name's tag, in square ems. */
const TAG_AREA = 7

const props = defineProps<{ names: string[] }>()
const t = useTranslator()

const box = useTemplateRef('box')
const tags = useTemplateRef('tags')

function fit() {
  if (!box.value || !tags.value) return
  const share = (box.value.clientWidth * box.value.clientHeight) / props.names.length
  fitWords(box.value, tags.value, Math.min(LARGEST, Math.floor(Math.sqrt(share / TAG_AREA))), false)
}

onMounted(() => {
  fit()
  document.fonts.addEventListener('loadingdone', fit)
})
onUnmounted(() => document.fonts.removeEventListener('loadingdone', fit))
watch(() => props.names.join('\n'), fit, { flush: 'post' })
</script>

<!-- Any number of names, as large as their box allows. -->
<template>
  <div ref="box" class="name-cloud">
    <ul ref="tags" :aria-label="t('spoken.joined')">
      <li v-for="(name, order) in names" :key="order">{{ name }}</li>
    </ul>
  </div>
</template>

<style scoped>
.name-cloud {
  display: flex;
  align-items: start;
  contain: size layout;
}

ul {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.24em 0;
  /* A tag that has not popped up yet cannot overflow, so fitting would miss it without this. */
  min-width: min-content;
  margin: 0;
  padding: 0;
  list-style: none;
  transform-origin: left;
}

li {
  padding: 0.14em 0.6em;
  background: var(--slab);
  clip-path: polygon(0.3em 0, 100% 0, calc(100% - 0.3em) 100%, 0 100%);
  white-space: nowrap;
  animation: pop 400ms cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

li:last-child {
  background: var(--accent);
  color: var(--accent-ink);
}

@keyframes pop {
  from {
    transform: scaleX(0);
  }
}
</style>
