<script setup lang="ts">
import { ListOrdered, UserPlus } from '@lucide/vue'
import type { DeskSeat } from '@shared/desk-view'
import type { MemberId, MemberView, TeamView } from '@shared/teams'
import { ref, type ButtonHTMLAttributes } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import LineupDialog from './LineupDialog.vue'

/** `over` is the member that a teammate is being dragged over. */
defineProps<{
  seat: DeskSeat
  team: TeamView
  over?: MemberId
  handleOf: (member: MemberView) => ButtonHTMLAttributes
}>()
const openedFor = ref<'latecomer' | 'line-up' | null>(null)
</script>

<template>
  <div class="app-panel bench">
    <div class="head">
      <h3 class="eyebrow">Bench <span class="dot">·</span> {{ team.bench.length }}</h3>
      <IconButton
        class="push"
        :icon="ListOrdered"
        :label="`Line-up of ${seat.name}`"
        title="Line-up: bring on, rename or remove"
        @press="openedFor = 'line-up'"
      />
      <IconButton
        :icon="UserPlus"
        :label="`Add a latecomer to ${seat.name}`"
        title="Add a latecomer"
        @press="openedFor = 'latecomer'"
      />
    </div>
    <ol v-if="team.bench.length > 0" class="scrolling" :aria-label="`${seat.name} on the bench`">
      <li v-for="(member, index) in team.bench" :key="member.id" :data-seat="seat.id" :data-benched="member.id">
        <!-- Only the first is a Tab stop. The line-up dialog reaches them all. -->
        <button
          :class="['one-line', { over: over === member.id }]"
          :tabindex="index === 0 ? 0 : -1"
          :title="`${member.name}: drag to a place, or bring on with ↑`"
          v-bind="handleOf(member)"
        >
          {{ member.name }}
        </button>
      </li>
    </ol>
    <p v-else class="aside">Nobody is waiting.</p>
    <LineupDialog
      v-if="openedFor"
      :seat="seat"
      :team="team"
      :adding="openedFor === 'latecomer'"
      @close="openedFor = null"
    />
  </div>
</template>

<style scoped>
.bench {
  display: grid;
  grid-template: 28px minmax(0, 1fr) / minmax(0, 1fr);
  padding: 1px 2px 3px 8px;
}
.head {
  display: flex;
  align-items: center;
  white-space: nowrap;
}
.head button {
  flex: none;
  padding: 0 6px;
}
ol {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 3px;
}
li {
  display: flex;
  max-width: 100%;
}
li button {
  height: 21px;
  padding: 0 7px;
  border-radius: 6px;
  background: var(--raised);
  font-size: 12.5px;
  cursor: grab;
  outline-offset: -2px;
  touch-action: pan-y;
}
li button[aria-pressed='true'],
li .over {
  outline: 2px solid var(--info);
}
.touch .bench {
  grid-template-rows: 44px minmax(0, 1fr);
  padding-block: 0;
}
/* Two touch-sized buttons leave little room for the heading. */
.touch .head h3 {
  letter-spacing: 0;
  line-height: 1.2;
  text-transform: none;
  white-space: normal;
}
.touch .dot {
  display: none;
}
/* On a narrow screen the bench scrolls sideways, so that dragging upwards can still move a member to the stage. */
:is(.narrow, .compact) ol {
  flex-wrap: nowrap;
  overflow: auto hidden;
}
:is(.narrow, .compact) li {
  flex: none;
}
:is(.narrow, .compact) li button {
  touch-action: pan-x;
}
</style>
