<script setup lang="ts">
import type { DeskSeat } from '@shared/desk-view'
import { teamPlace, type MemberView } from '@shared/teams'
import { placeStyle } from '../../../common/places'
import { useConsole } from '../../core/store'
import { useMemberDrag } from './member-drag'
import { useMemberKeys } from './member-keys'
import SeatCard from './SeatCard.vue'
import StagePlaces from './StagePlaces.vue'
import TeamBench from './TeamBench.vue'

const props = defineProps<{ seats: DeskSeat[] }>()
const store = useConsole()
const picked = useMemberKeys()

const { drag, grab } = useMemberDrag(({ member, seatId: home }, { seatId, row, benched }) => {
  const from = props.seats[home]?.team?.stage.findIndex((each) => each?.id === member.id) ?? -1
  if (seatId === home && (row === from || benched === member.id)) return
  if (row !== undefined) void store.step({ type: 'place-member', memberId: member.id, seatId, row })
  // Dropping someone on a benched teammate swaps the two.
  else if (benched !== undefined && from >= 0)
    void store.step({ type: 'place-member', memberId: benched, seatId: home, row: from })
  else store.remarkOn('Drop them on a place on the stage.')
})

/** What makes a member's button pick them and drag them. */
function handleOf(member: MemberView, seat: DeskSeat) {
  const pick = (): void => void (picked.value = member.id)
  const onPointerdown = (event: PointerEvent): void => {
    pick()
    grab(event, member, seat.id)
  }
  return { 'aria-pressed': member.id === picked.value, onPointerdown, onFocus: pick, onClick: pick }
}
</script>

<template>
  <section class="team-row" :class="{ dragging: drag }" aria-labelledby="teams" data-teams>
    <h2 id="teams" class="visually-hidden">Teams</h2>
    <div v-for="seat in seats" :key="seat.id" class="side" :style="placeStyle(seat.place)">
      <ul class="card">
        <SeatCard :seat="seat" />
      </ul>
      <template v-if="seat.team">
        <TeamBench
          :seat="seat"
          :team="seat.team"
          :over="drag?.seatId === seat.id ? drag.over?.benched : undefined"
          :handle-of="(member) => handleOf(member, seat)"
        />
        <StagePlaces
          :seat="seat"
          :team="seat.team"
          :over="drag?.seatId === seat.id && drag.over?.seatId === seat.id ? drag.over.row : undefined"
          :handle-of="(member) => handleOf(member, seat)"
        />
      </template>
    </div>
    <p
      v-if="drag"
      class="ghost"
      :style="{ ...placeStyle(teamPlace(drag.seatId)), translate: `${drag.x + 10}px ${drag.y - 30}px` }"
    >
      {{ drag.member.name }}
    </p>
  </section>
</template>

<style scoped>
.team-row {
  display: grid;
  grid-template: 104px / repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.side {
  display: flex;
  gap: 6px;
}
.side + .side {
  flex-direction: row-reverse;
}
.side > * {
  flex: 1 1 0;
  min-width: 0;
}
.side > :last-child {
  flex-grow: 1.5;
}
.card {
  display: grid;
}
.card :deep(h3) {
  font-size: 14px;
  line-height: 1.1;
}
.dragging,
.dragging :deep(*) {
  cursor: grabbing !important;
}
.team-row .ghost {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 10;
  padding: 4px 10px;
  border-radius: 7px;
  background: var(--place);
  box-shadow: 0 6px 18px #000c;
  color: var(--place-ink);
  font-weight: 700;
  white-space: nowrap;
  pointer-events: none;
}
.touch .team-row {
  grid-template-rows: 142px;
}
.touch .side > .bench {
  min-width: 136px;
}
.touch .side > :last-child {
  flex-grow: 1.9;
}
/* Where a side cannot hold its three parts in a row, the bench goes beneath. */
.narrow .team-row,
.compact .team-row {
  grid-template: auto / repeat(auto-fit, minmax(300px, 1fr));
}
:is(.narrow, .compact) .side {
  display: grid;
  grid-template: 142px 46px / minmax(0, 1fr) minmax(0, 2.1fr);
  gap: 4px;
}
:is(.narrow, .compact) .side > .bench {
  grid-area: 2 / 1 / 3 / 3;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  align-items: center;
  gap: 4px;
}
:is(.narrow, .compact) .bench > :deep(ol) {
  max-height: 44px;
}
</style>
