<script setup lang="ts">
import { MAX_MEMBERS, type TeamSheet } from '@shared/teams'
import { placeStyle } from '../../../common/places'
import type { TeamLook } from './team-draft'

defineProps<{ sheet: TeamSheet; looks: TeamLook[] }>()
const picked = defineModel<number>({ required: true })
</script>

<!-- With more than two teams there is room for one's members at a time. This chooses whose. -->
<template>
  <ol class="team-picker" aria-label="Teams">
    <li v-for="({ place }, index) in looks" :key="place" :style="placeStyle(place)">
      <button type="button" class="inline" data-repeats :aria-pressed="index === picked" @click="picked = index">
        <span class="one-line grow" :title="sheet.names[index]">{{ sheet.names[index] }}</span>
        <span class="count" :class="{ trouble: (sheet.members[index]?.length ?? 0) > MAX_MEMBERS }" title="Members">
          {{ sheet.members[index]?.length }}
        </span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.team-picker {
  display: grid;
  grid-auto-rows: minmax(26px, 36px);
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 3px;
  min-height: 0;
  overflow-y: auto;
}
button {
  width: 100%;
  height: 100%;
  padding: 0 10px 0 8px;
  border-left: 6px solid var(--place);
  border-radius: 6px;
  background: var(--raised);
  font-weight: 600;
  text-align: left;
  outline-offset: -2px;
}
button[aria-pressed='true'] {
  background: var(--place);
  color: var(--place-ink);
}
.count {
  font-variant-numeric: tabular-nums;
}
[aria-pressed='true'] .count {
  color: inherit;
}
.touch .team-picker {
  grid-auto-rows: 44px;
  grid-template-columns: repeat(auto-fill, minmax(110px, 1fr));
}
</style>
