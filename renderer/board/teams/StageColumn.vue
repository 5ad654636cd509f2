<script setup lang="ts">
import type { Podium } from '@shared/board-view'
import { STAGE_ROWS, type TeamView } from '@shared/teams'
import { computed } from 'vue'
import { useTranslator } from '../../common/translator'
import { useStage } from '../state/context'
import MemberPlate from './MemberPlate.vue'

const props = defineProps<{ name: string; team: TeamView; status: Podium['status'] }>()
const t = useTranslator()

const { instant } = useStage()
// In a fixed order, since an element that is moved in the document loses its transition.
const standing = computed(() =>
  props.team.stage.flatMap((member, row) => (member ? { member, row } : [])).sort((a, b) => a.member.id - b.member.id),
)
</script>

<template>
  <div class="column" :class="{ instant }" role="list" :aria-label="t('spoken.stage', { team: name })">
    <div v-for="(_, row) in STAGE_ROWS" :key="row" class="place spot" :style="{ '--row': row }" />
    <TransitionGroup name="walk" :css="!instant">
      <div
        v-for="{ member, row } in standing"
        :key="member.id"
        class="place"
        :class="{ lit: member.role && member.role !== 'next' }"
        role="listitem"
        :aria-label="t('spoken.place', { name: member.name, row: STAGE_ROWS[row] ?? '' })"
        :data-role="member.role"
        :style="{ '--row': row }"
      >
        <MemberPlate :member="member" :out="status === 'locked-out' || status === 'sitting-out'" />
      </div>
    </TransitionGroup>
  </div>
</template>

<style scoped>
.column {
  position: relative;
  flex: 1;
  isolation: isolate;
}

.place {
  position: absolute;
  inset: 0 0 auto;
  height: 58px;
  translate: 0 calc(var(--row) * 66px);
  transition:
    translate 600ms cubic-bezier(0.5, 0, 0.2, 1),
    scale 600ms cubic-bezier(0.5, 0, 0.2, 1),
    opacity 600ms ease-in-out;
}

.instant .place {
  transition: none;
}

.lit {
  z-index: 1;
}

.spot {
  border: 2px dashed color-mix(in srgb, var(--place) 75%, #000);
  border-radius: 12px;
  background: #03040c99;
}

/* Members slide in from the bench, and back out to it. */
.walk-enter-from,
.walk-leave-to {
  opacity: 0;
  scale: 0.2;
  translate: calc(var(--outward) * (50% + 68px)) 66px;
}
</style>
