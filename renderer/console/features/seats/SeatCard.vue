<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { DeskSeat } from '@shared/desk-view'
import { areOnStage, teamPlayerId } from '@shared/teams'
import { computed, ref, useTemplateRef } from 'vue'
import FitText from '../../../common/FitText.vue'
import { placeColour } from '../../../common/places'
import TokenIcon from '../../../common/TokenIcon.vue'
import { useConsole } from '../../core/store'
import AppButton from '../../ui/AppButton.vue'
import BuzzerLight from '../../ui/BuzzerLight.vue'
import IconButton from '../../ui/IconButton.vue'
import LineupDialog from './LineupDialog.vue'
import PhoneMark from './PhoneMark.vue'
import SeatEditor from './SeatEditor.vue'

const STATUSES: Record<DeskSeat['status'], string> = {
  waiting: '',
  turn: 'Up now',
  buzzed: 'Buzzed',
  'locked-out': 'Locked out',
  'sitting-out': 'Sitting out',
  winner: 'Winner',
}

/** `brief` is for a phone's desk, and `low` for cards in two rows. */
const props = defineProps<{ seat: DeskSeat; brief?: boolean; low?: boolean }>()
const store = useConsole()
const card = useTemplateRef('card')
const dialog = ref<'corrections' | 'line-up' | null>(null)
const onStage = computed(() => areOnStage([props.seat]))
const isTight = computed(() => props.low || (props.brief && (store.view.show?.seats.length ?? 0) > 3))
const seatId = computed(() => props.seat.id)
const buzzer = computed(() => store.view.buzzers.buzzers[props.seat.place]?.label ?? '')
const playerIds = computed(() => {
  const { id, inTeams, team } = props.seat
  return inTeams ? [teamPlayerId(id), ...(team?.bench ?? []).map((member) => member.id)] : [id]
})
</script>

<template>
  <li
    ref="card"
    :class="['app-panel', 'card', seat.status, { brief, low }]"
    :style="{ '--colour': placeColour(seat.place) }"
    :aria-label="seat.name"
  >
    <div class="inline gap-6 top">
      <BuzzerLight v-if="!onStage" :place="seat.place" :title="`Buzzer: ${buzzer}`" />
      <h3 :title="seat.name">{{ seat.name }}</h3>
      <IconButton
        class="push correct"
        :icon="Pencil"
        :label="`Correct ${seat.name}`"
        title="Correct"
        @press="dialog = 'corrections'"
      />
    </div>
    <div class="money">
      <FitText class="main" :text="store.money(seat.roundMoney ?? seat.total)" :size="brief || low ? 15 : 20" tabular />
      <div class="under">
        <FitText
          class="rest"
          :text="seat.roundMoney === null ? 'total' : store.money(seat.total) + (isTight ? '' : ' total')"
          :size="12"
          tabular
        />
        <PhoneMark v-if="!onStage" :player-ids="playerIds" />
      </div>
    </div>
    <div class="inline gap-6 bottom">
      <span class="tokens">
        <span v-for="{ id, kind, name } in seat.tokens" :key="id" role="img" :aria-label="name" :title="name"
          ><TokenIcon :kind="kind"
        /></span>
      </span>
      <AppButton
        v-if="seat.canBuzz"
        size="small"
        :aria-label="`Buzz for ${seat.name}`"
        :chord="buzzer && buzzer.length <= 5 ? buzzer : undefined"
        :title="onStage ? `For ${seat.team?.player}` : `Buzzer: ${buzzer}`"
        @press="store.step({ type: 'buzz', seatId })"
      >
        Buzz
      </AppButton>
      <AppButton
        v-else-if="seat.canWinTie && !brief"
        size="small"
        :aria-label="`Name ${seat.name} the winner`"
        @press="store.step({ type: 'name-winner', seatId })"
      >
        Name winner
      </AppButton>
      <AppButton
        v-else-if="seat.canTakeTurn && !brief"
        tone="quiet"
        size="small"
        class="aside"
        :aria-label="`Give ${seat.name} the turn`"
        @press="store.step({ type: 'set-turn', seatId })"
      >
        Give turn
      </AppButton>
      <span v-else-if="!brief" class="status">{{ STATUSES[seat.status] }}</span>
    </div>
    <SeatEditor
      v-if="dialog === 'corrections'"
      :seat="seat"
      :anchor="card"
      @line-up="dialog = 'line-up'"
      @close="dialog = null"
    />
    <LineupDialog
      v-else-if="dialog === 'line-up'"
      :seat="seat"
      :team="seat.team"
      :adding="false"
      @close="dialog = null"
    />
  </li>
</template>

<style scoped>
.card {
  display: grid;
  grid-template: 28px 1fr 28px / minmax(0, 1fr);
  padding: 2px 4px 4px 10px;
  border-top: 3px solid var(--colour);
}
.turn,
.buzzed,
.winner {
  border-color: var(--colour);
  background: color-mix(in srgb, var(--colour) 18%, var(--panel));
}
.locked-out h3 {
  text-decoration: line-through;
}
.top {
  container-type: inline-size;
}
.top > button,
.bottom > button {
  flex: none;
}
/* Two lines in a narrow card, so that contestants who share a first name can be told apart. */
h3 {
  display: -webkit-box;
  min-width: 0;
  overflow: hidden;
  font-size: clamp(12px, 7cqw, 15px);
  line-height: 1.15;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.money {
  --align: left;
  display: grid;
  grid-template: 24px 15px / minmax(0, 1fr);
  align-content: center;
}
.money .main {
  font-weight: 700;
}
.under {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
}
.money .rest {
  color: #c6cddd;
}
.tokens {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 24px);
  grid-auto-flow: column;
  min-width: 0;
  padding-right: 10px;
  font-size: 22px;
  line-height: 0;
}
.status {
  flex: none;
  padding-right: 6px;
  font-size: 12px;
  font-weight: 700;
}
</style>

<style scoped src="./seat-card-touch.css" />
<style scoped src="./seat-card-low.css" />
