<script setup lang="ts">
import type { Place } from '@shared/vocabulary'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'

/** `turn` is its place in the order of telling, from 0. A leader's row is taller, and its name is larger than `size`. */
const props = defineProps<{
  rank: number | null
  name: string
  colour: Place | null
  note?: string | null
  figure: string | null
  size: number
  turn: number
}>()

const nameSize = computed(() => Math.round(props.size * (props.rank === 1 ? 1.45 : 1)))
</script>

<!-- A row of a `TransitionGroup` named `rank`, which is a column of flex items. -->
<template>
  <div
    class="rank-row slanted"
    :class="{ gilded: rank === 1 }"
    :style="[colour === null ? {} : placeStyle(colour), { fontSize: `${size}px`, '--turn': turn }]"
  >
    <span class="rank slanted">{{ rank ?? '–' }}</span>
    <FitText class="name" :text="name" :size="nameSize" wrap />
    <FitText v-if="note" class="note prose" :text="note" :size="32" wrap />
    <FitText v-if="figure" class="figure" :text="figure" :size="rank === 1 ? Math.round(size * 1.2) : size" />
  </div>
</template>

<style scoped src="../room/panel.css"></style>

<style scoped>
.rank-row {
  --place: var(--panel-high);
  --place-ink: var(--ink);
  --slant: 0.36em;

  display: flex;
  flex: 0 1 1.8em;
  gap: 18px;
  min-height: 0;
  padding-right: 0.6em;
}

.rank-row.gilded {
  flex-basis: 2.8em;
  font-weight: 900;
}

.rank-row:not(.gilded) {
  background: var(--slab);
}

.rank {
  display: grid;
  place-content: center;
  width: 1.9em;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
}

.name {
  --align: left;

  flex: 1;
  margin-block: 5px 3px;
}

.note,
.figure {
  --align: right;
}

.note {
  width: var(--note-width, 150px);
  margin-block: 5px 3px;
  line-height: 1.05;
}

.figure {
  width: var(--figure-width, min(3.2em, 220px));
  font-weight: 900;
}

.rank-row:not(.gilded) .figure {
  color: var(--figure, var(--accent));
}

/* A team's own colour may be gold too. */
.gilded .rank {
  background: var(--accent-ink);
  color: var(--accent);
}

.rank-enter-active {
  animation: enter 480ms calc(var(--turn) * 150ms) cubic-bezier(0.1, 0.8, 0.2, 1) backwards;
}

/* The room waits a beat for the leader. */
.gilded.rank-enter-active {
  animation-delay: calc(var(--turn) * 150ms + 500ms);
}

/* Whoever climbs passes in front. */
.rank-move {
  z-index: calc(var(--turn) * 2);
  transition: transform 700ms cubic-bezier(0.6, 0, 0.2, 1);
}

.rank-leave-active {
  display: none;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(-160px);
  }
}
</style>
