<script setup lang="ts">
import { membersOf, type TeamView } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'

/** `size` is the type size for a short list. */
const props = defineProps<{ team: TeamView; size: number }>()

// A line breaks only between two members.
const text = computed(() =>
  membersOf(props.team)
    .map(({ name }) => name.replaceAll(' ', '\u00a0'))
    .join(', '),
)

// A longer list asks for smaller type, or it would be condensed to reach a size that cannot fit.
const wanted = computed(() => Math.round(props.size * Math.min(1, (120 / text.value.length) ** 0.35)))
</script>

<template>
  <FitText class="roll" :text="text" :size="wanted" wrap />
</template>

<style scoped>
.roll {
  font-family: var(--font-text);
  font-weight: 700;
  line-height: 1.22;
}
</style>
