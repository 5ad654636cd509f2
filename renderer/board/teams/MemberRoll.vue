<script setup lang="ts">
import { membersOf, type TeamView } from '@shared/teams'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'

const props = defineProps<{ team: TeamView; size: number }>()

// A line breaks only between two members.
const text = computed(() =>
  membersOf(props.team)
    .map(({ name }) => name.replaceAll(' ', '\u00a0'))
    .join(', '),
)
</script>

<template>
  <FitText class="roll" :text="text" :size="size" wrap />
</template>

<style scoped>
.roll {
  font-family: var(--font-text);
  font-weight: 700;
  line-height: 1.22;
}
</style>
