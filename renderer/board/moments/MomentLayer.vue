<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { Moment } from '@shared/direction'
import { computed } from 'vue'
import TokenIcon from '../../common/TokenIcon.vue'
import { useTranslator } from '../../common/translator'
import ExpressPicture from '../../common/wheel/pictures/ExpressPicture.vue'
import ColourFlood from '../parts/ColourFlood.vue'
import MysteryFlip from './MysteryFlip.vue'
import NewsBand from './NewsBand.vue'
import PrizeReveal from './PrizeReveal.vue'
import TitleSting from './TitleSting.vue'
import VictimShot from './VictimShot.vue'
import WinnerShot from './WinnerShot.vue'

/** `told` is the view as far as the room has been told, in which a victim still has the money. */
const props = defineProps<{ moment: Moment; view: BoardView; told: BoardView }>()
const t = useTranslator()

const seatIn = ({ podiums }: BoardView) =>
  podiums.find(({ id }) => 'seatId' in props.moment && id === props.moment.seatId)
const seat = computed(() => seatIn(props.told))
const after = computed(() => seatIn(props.view))
</script>

<template>
  <div class="moment" :data-moment="moment.kind">
    <TitleSting v-if="moment.kind === 'express'" :title="t('name.express')">
      <svg viewBox="-52 -52 104 104" aria-hidden="true"><ExpressPicture /></svg>
    </TitleSting>
    <TitleSting v-else-if="moment.kind === 'final-spin'" :title="t('segment.final-spin')">
      <svg viewBox="0 0 100 100" fill="var(--bulb)" aria-hidden="true">
        <path
          d="M50 4a7 7 0 0 1 7 8c16 4 21 18 21 34 0 14 4 22 13 27v6H9v-6c9-5 13-13 13-27 0-16 5-30 21-34a7 7 0 0 1 7-8z"
        />
        <path d="M38 84h24a12 12 0 0 1-24 0z" />
      </svg>
    </TitleSting>
    <NewsBand v-else-if="moment.kind === 'time-up'" :title="t('board.time-up')" />
    <PrizeReveal
      v-else-if="moment.kind === 'prize'"
      :prize="moment.prize"
      :winners="view.podiums.filter(({ id }) => moment.kind === 'prize' && moment.seatIds.includes(id))"
    />
    <template v-else-if="seat">
      <WinnerShot v-if="moment.kind === 'solve'" :podium="seat" :amount="moment.amount" :prizes="moment.prizes" />
      <NewsBand
        v-else-if="moment.kind === 'token'"
        :title="moment.name"
        :caption="t('board.picks-up', { name: seat.name, team: seat.team ? seat.name : '' })"
      >
        <TokenIcon :kind="moment.token" :picture="moment.picture" />
      </NewsBand>
      <template v-else>
        <ColourFlood :colour="moment.kind === 'bankrupt' ? '#2b0008' : '#010106'" :strength="0.84" />
        <MysteryFlip v-if="moment.kind === 'mystery-flip'" :prize="moment.prize">
          <VictimShot :title="t('name.bankrupt')" :podium="seat" :left="after" />
        </MysteryFlip>
        <VictimShot
          v-else
          :title="t(`name.${moment.kind}`)"
          :podium="seat"
          :left="moment.kind === 'bankrupt' ? after : undefined"
        />
      </template>
    </template>
  </div>
</template>

<style scoped>
.moment {
  position: absolute;
  inset: 0;
}
</style>
