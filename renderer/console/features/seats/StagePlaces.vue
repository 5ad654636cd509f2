<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import type { DeskSeat } from '@shared/desk-view'
import { buzzerAt, STAGE_ROWS, type MemberView, type TeamView } from '@shared/teams'
import { computed, type ButtonHTMLAttributes } from 'vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BuzzerLight from '../../ui/BuzzerLight.vue'
import PhoneMark from './PhoneMark.vue'

const ROLES = { up: 'Up', next: 'Next', buzzed: 'Buzzed', solved: 'Solved' }
const ARROWS = { up: ChevronUp, down: ChevronDown }

/** `over` is the row that a teammate is being dragged over. */
const props = defineProps<{
  seat: DeskSeat
  team: TeamView
  over?: number
  handleOf: (member: MemberView) => ButtonHTMLAttributes
}>()
const store = useConsole()

const places = computed(() =>
  props.team.stage.map((member, row) => {
    const place = buzzerAt(props.seat.id, row)
    return { member, row, place, buzzer: store.view.buzzers.buzzers[place]?.label ?? '' }
  }),
)
const isEdge = (row: number, direction: keyof typeof ARROWS): boolean =>
  row === (direction === 'up' ? 0 : STAGE_ROWS.length - 1)
</script>

<template>
  <ol class="places" :aria-label="`${seat.name} on stage`">
    <li
      v-for="{ member, row, place, buzzer } in places"
      :key="row"
      :class="['inline place', member?.role, { empty: !member, over: over === row }]"
      :data-seat="seat.id"
      :data-row="row"
    >
      <BuzzerLight :place="place" :colour="seat.place" :title="`Buzzer: ${buzzer}`" />
      <template v-if="member">
        <button class="one-line name" :title="`${member.name}: drag, or move with ↑ and ↓`" v-bind="handleOf(member)">
          {{ member.name }}
        </button>
        <PhoneMark :player-ids="[member.id]" />
        <AppButton
          v-if="seat.canBuzz"
          class="buzz"
          size="small"
          :aria-label="`Buzz for ${member.name} of ${seat.name}`"
          :chord="buzzer.length <= 5 ? buzzer : undefined"
          @press="store.step({ type: 'buzz', seatId: seat.id, row })"
        >
          Buzz
        </AppButton>
        <template v-else>
          <span v-if="member.role" class="role">{{ ROLES[member.role] }}</span>
          <button
            v-for="(arrow, direction) in ARROWS"
            :key="direction"
            class="arrow"
            :disabled="isEdge(row, direction)"
            :aria-label="`Move ${member.name} ${direction}`"
            :title="`Move ${direction}`"
            @click="store.step({ type: 'move-member', memberId: member.id, direction })"
          >
            <component :is="arrow" :size="16" />
          </button>
        </template>
      </template>
      <span v-else class="aside">Empty place</span>
    </li>
  </ol>
</template>

<style scoped>
.places {
  display: grid;
  grid-template: repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
  gap: 4px;
}
.place {
  gap: 2px;
  padding: 0 2px 0 9px;
  border: 1px solid color-mix(in srgb, var(--place) 35%, var(--panel));
  border-radius: 8px;
  background: var(--panel);
}
.empty {
  gap: 8px;
  border-style: dashed;
  background: none;
}
.up,
.buzzed,
.solved {
  border-color: var(--place);
  background: color-mix(in srgb, var(--place) 26%, var(--panel));
}
.place:has([aria-pressed='true']),
.over {
  outline: 2px solid var(--info);
  outline-offset: -1px;
}
.over {
  background: #1b3354;
}
.name {
  flex: 1;
  height: 100%;
  padding-left: 6px;
  border-radius: 6px;
  font-weight: 600;
  text-align: left;
  cursor: grab;
  touch-action: none;
}
.role {
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--place);
  color: var(--place-ink);
  font-size: 11px;
  font-weight: 700;
  text-transform: uppercase;
}
.next .role {
  background: var(--raised);
  color: var(--ink);
}
.place .buzz {
  flex: none;
  height: 26px;
}
.arrow {
  display: grid;
  flex: 0 0 26px;
  place-items: center;
  height: 26px;
  border-radius: 6px;
  color: var(--soft);
}
:where(.mouse) .arrow:enabled:hover {
  background: var(--raised-hover);
}
.arrow:disabled {
  opacity: 0.25;
  cursor: default;
}
.touch .places {
  gap: 2px;
}
.touch .place {
  gap: 0;
  padding-right: 0;
}
.touch .place.empty {
  gap: 8px;
}
.touch .buzz {
  width: 72px;
}
</style>
