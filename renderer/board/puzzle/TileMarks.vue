<script setup lang="ts">
import { computed } from 'vue'
import { columnOf, rowOf } from '../../common/tiles/grid'
import type { Pencilled } from '../state/context'

const props = defineProps<{ pencilled: Pencilled; mistakes: number[] }>()

const next = computed(() => props.pencilled.find(({ letter }) => letter === null)?.index)
const over = (index: number) => ({ gridRow: rowOf(index) + 1, gridColumn: columnOf(index) + 1 })
</script>

<!-- Laid over the puzzle, in the same grid. -->
<template>
  <div
    v-for="{ index, letter } in pencilled"
    :key="index"
    class="mark pencilled"
    :class="{ next: index === next, filled: letter !== null }"
    :style="over(index)"
    data-pencilled
  >
    {{ letter }}
  </div>
  <div v-for="index in mistakes" :key="`wrong ${index}`" class="mark mistake" :style="over(index)" />
</template>

<style scoped>
.mark {
  position: relative;
  display: flex;
  justify-content: center;
  border-radius: 5px;
}

.pencilled {
  color: #0b3fd0;
  font: 700 78px/122px var(--font-text);
}

.pencilled::after {
  content: '';
  position: absolute;
  inset: auto 14px 12px;
  height: 7px;
  border-radius: 4px;
  background: #0b3fd0;
}

.filled {
  background: #d9e8ff;
}

.next {
  background: var(--accent);
  box-shadow: inset 0 0 0 6px #0b3fd0;
}

.mistake {
  box-shadow: inset 0 0 0 8px var(--alarm);
  animation: appear 300ms 1000ms backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
