<script setup lang="ts">
import { Check, History } from '@lucide/vue'
import { PUZZLE_USES, USE_NAMES } from '@shared/puzzles'
import type { LibraryPuzzle } from '@shared/workshop-view'
import { computed } from 'vue'

/** Without a `puzzle`, it is a placeholder for one that is loading. */
const props = defineProps<{ puzzle?: LibraryPuzzle; selected: boolean }>()

const spoken = computed(() => {
  if (!props.puzzle) return 'Loading'
  const { answer, category, suits, played } = props.puzzle
  return [answer, category, ...suits.map((use) => USE_NAMES[use]), ...(played ? ['played'] : [])].join(', ')
})
</script>

<template>
  <div
    :class="['hoverable row', { played: puzzle?.played }]"
    role="option"
    :aria-selected="selected"
    :aria-label="spoken"
  >
    <span class="tick" data-tick
      ><span><Check v-if="selected" :size="12" :stroke-width="3.5" /></span
    ></span>
    <template v-if="puzzle">
      <span class="inline answer">
        <span class="one-line" :title="puzzle.answer">{{ puzzle.answer }}</span>
        <span v-if="puzzle.played" class="mark" title="Played"><History :size="13" /></span>
      </span>
      <span class="aside one-line" :title="puzzle.category">{{ puzzle.category }}</span>
      <span class="suits">
        <span
          v-for="use in PUZZLE_USES"
          :key="use"
          :class="{ off: !puzzle.suits.includes(use) }"
          :title="USE_NAMES[use]"
        >
          <span>{{ USE_NAMES[use] }}</span>
        </span>
      </span>
    </template>
    <span v-else class="awaited" />
  </div>
</template>

<style scoped>
.row {
  display: grid;
  grid-template-columns: 30px minmax(0, 5fr) minmax(0, 2.4fr) auto;
  align-items: center;
  gap: 8px;
  padding-right: 8px;
  border-top: 1px solid #1e2432;
  cursor: pointer;
}
.row[aria-selected='true'] {
  background: #ffc94a1f;
}
.tick {
  display: grid;
  place-items: center end;
  height: 100%;
  padding-right: 2px;
}
.tick > span {
  display: grid;
  place-items: center;
  width: 15px;
  height: 15px;
  border: 1px solid #66718f;
  border-radius: 3px;
}
[aria-selected='true'] .tick > span {
  border-color: var(--gold);
  background: var(--gold);
  color: #12151d;
}
.answer {
  font-size: 13px;
  font-weight: 600;
}
.played .answer {
  color: var(--soft);
  font-weight: 400;
}
.mark {
  display: flex;
  color: var(--info);
}
.suits {
  display: flex;
  gap: 3px;
}
.suits > span {
  padding: 1px 6px;
  border-radius: 9px;
  background: #7db8ff1c;
  color: #a9cfff;
  font-size: 11px;
}
.off {
  visibility: hidden;
}
.awaited {
  width: 60%;
  height: 8px;
  border-radius: 4px;
  background: var(--raised);
}
@container (width < 560px) {
  .suits {
    display: none;
  }
}
</style>
