<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { LENGTH_NAMES, type Length } from '@shared/plan'
import { hasPuzzle } from '@shared/show-parts'
import { useAnswer } from '../../../core/useAnswer'
import SegmentIcon from './SegmentIcon.vue'

const PURPOSES: Record<Length, string> = {
  full: 'The main event of an evening.',
  '30-minute': 'A lesson or a lunch break.',
  '10-minute': 'A warm-up, or a first try.',
}

const props = defineProps<{ preset: string; length: Length }>()
const emit = defineEmits<{ press: [] }>()
const template = useAnswer<'template'>(() => ({ type: 'template', preset: props.preset, length: props.length }))
const check = useAnswer<'check'>(() => ({ type: 'check', preset: props.preset, length: props.length }))
</script>

<template>
  <button type="button" class="card" :aria-label="LENGTH_NAMES[length]" @click="emit('press')">
    <strong>{{ LENGTH_NAMES[length] }}</strong>
    <span class="aside purpose">{{ PURPOSES[length] }}</span>
    <span v-for="{ id, kind, name } in template?.rundown.filter(hasPuzzle)" :key="id" class="inline">
      <SegmentIcon :kind="kind" />{{ name }}
    </span>
    <span class="aside minutes">{{ check && `About ${check.minutes} minutes` }}</span>
    <span class="inline go">Start from this <ArrowRight :size="15" /></span>
  </button>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: left;
}
:where(.mouse) .card:hover {
  border-color: var(--gold);
  background: var(--raised-hover);
}
strong {
  font-size: 22px;
  font-weight: 800;
  line-height: 1.1;
}
.purpose {
  margin-bottom: 6px;
}
.minutes {
  margin-top: auto;
  padding-top: 6px;
}
.go {
  color: var(--gold);
  font-weight: 700;
}
</style>
