<script setup lang="ts">
import type { RankedGuest, RankedTeam } from '@shared/room'
import { computed } from 'vue'
import { useTranslator } from '../../common/translator'
import RankRow from '../parts/RankRow.vue'

/** Text is as large as lets the rows share the table's height, up to `largest`. */
const HEIGHT = 790
const ROW_EMS = 1.55

const props = defineProps<{ entries: (RankedGuest | RankedTeam)[]; label: string; largest: number }>()
const t = useTranslator()

const size = computed(() => Math.min(props.largest, Math.floor(HEIGHT / (props.entries.length + 0.5) / ROW_EMS)))
</script>

<template>
  <TransitionGroup
    tag="div"
    name="rank"
    appear
    class="ranking veiled"
    role="list"
    :aria-label="label"
    :style="{ height: `${HEIGHT}px` }"
  >
    <RankRow
      v-for="(entry, order) in entries"
      :key="entry.name"
      role="listitem"
      :rank="entry.rank"
      :name="entry.name"
      :colour="entry.colour"
      :note="'team' in entry ? entry.team : null"
      :figure="t.number(entry.points)"
      :size="size"
      :turn="entries.length - 1 - order"
    />
  </TransitionGroup>
</template>

<style scoped src="./panel.css"></style>

<style scoped>
.ranking {
  display: flex;
  flex-direction: column;
  gap: 8px;
}
</style>
