<script setup lang="ts">
import type { RankedGuest, RankedTeam } from '@shared/room'
import { computed } from 'vue'
import FitText from '../../common/FitText.vue'
import { placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'

/** Text is as large as lets the rows share the table's height, up to `largest`. */
const HEIGHT = 790
const ROW_EMS = 1.62

const props = defineProps<{ entries: (RankedGuest | RankedTeam)[]; label: string; columns: number; largest: number }>()
const t = useTranslator()

const rows = computed(() => Math.ceil(props.entries.length / props.columns))
const size = computed(() => Math.min(props.largest, Math.floor(HEIGHT / rows.value / ROW_EMS)))
</script>

<template>
  <ol class="ranking" :aria-label="label" :style="{ fontSize: `${size}px`, height: `${HEIGHT}px`, '--rows': rows }">
    <li
      v-for="(entry, order) in entries"
      :key="entry.name"
      :class="{ leader: entry.rank === 1 }"
      :style="[entry.colour === null ? {} : placeStyle(entry.colour), { '--order': entries.length - order }]"
    >
      <span class="rank">{{ entry.rank }}</span>
      <FitText class="name" :text="entry.name" :size="size" wrap />
      <FitText v-if="'team' in entry && entry.team" class="team" :text="entry.team" :size="30" wrap />
      <FitText class="points" :text="t.number(entry.points)" :size="size" />
    </li>
  </ol>
</template>

<style scoped>
.ranking {
  --place: var(--edge);
  --place-ink: var(--panel-low);

  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 1.9em));
  gap: 0.17em 32px;
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  gap: 16px;
  padding-right: 20px;
  overflow: clip;
  border: 3px solid var(--edge);
  border-radius: 16px;
  background: linear-gradient(var(--panel-high), var(--panel-low));
  animation: enter 420ms calc(var(--order) * 90ms) ease-out backwards;
}

.rank {
  display: grid;
  place-items: center;
  width: 1.8em;
  padding-right: 0.2em;
  background: linear-gradient(#fff3, transparent 55%), var(--place);
  color: var(--place-ink);
  font-weight: 900;
  clip-path: polygon(0 0, 100% 0, 84% 100%, 0 100%);
}

.name {
  --align: left;

  flex: 1;
}

.team {
  --align: right;

  width: 190px;
  color: var(--ink-soft);
}

.points {
  --align: right;

  width: min(3.4em, 210px);
  color: var(--accent);
  font-weight: 900;
}

.leader {
  border-color: var(--metal-high);
  background: var(--accent);
  color: var(--accent-ink);
  box-shadow: 0 0 30px var(--glow);
}

.leader .team,
.leader .points {
  color: inherit;
}

/* A team's own colour may be gold too. */
.leader .rank {
  background: var(--accent-ink);
  color: var(--accent);
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateX(120px);
  }
}
</style>
