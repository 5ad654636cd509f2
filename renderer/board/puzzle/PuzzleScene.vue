<script setup lang="ts">
import type { BoardView, Podium, PuzzleScene } from '@shared/board-view'
import type { MessageKey } from '@shared/messages'
import { computed } from 'vue'
import { isRoomsWin } from '../../common/moment'
import PuzzleBoard from '../../common/tiles/PuzzleBoard.vue'
import { useTranslator } from '../../common/translator'
import NamePlate from '../parts/NamePlate.vue'
import AnswerCount from '../room/AnswerCount.vue'
import AnswerMeter from '../room/AnswerMeter.vue'
import RoomResult from '../room/RoomResult.vue'
import WheelScene from '../scenes/WheelScene.vue'
import type { Effects } from '../state/useEffects'
import AlphabetStrip from './AlphabetStrip.vue'
import BonusLetters from './BonusLetters.vue'
import CategoryBanner from './CategoryBanner.vue'
import CurrentWedge from './CurrentWedge.vue'

const props = defineProps<{ scene: PuzzleScene; view: BoardView; effects: Effects }>()

const t = useTranslator()

const isForRoom = computed(() => props.scene.mode === 'everyone')
const answers = computed(() => {
  const { room } = props.view
  return room && room.lockedIn !== null ? { count: room.lockedIn, guests: room.guests } : null
})

const mood = computed(() => {
  if (props.scene.outcome === 'solved' || isRoomsWin(props.view)) return 'solved'
  if (props.effects.missed) return 'missed'
  return props.scene.mode === 'express' ? 'express' : 'plain'
})

function plateOf({ name, place, team }: Podium, deed: MessageKey, amount = 0) {
  const caption = t(deed, { team: team && team.player !== name ? name : '', amount: t.money(amount) })
  return { name: team?.player ?? name, place, caption }
}

/** Names who has buzzed or won. It sits below the puzzle, so that the room can go on reading. */
const plate = computed(() => {
  const { podiums } = props.view
  const buzzed = podiums.find((podium) => podium.status === 'buzzed')
  if (buzzed) return plateOf(buzzed, 'board.buzzed')

  const { solve } = props.effects
  const winner = podiums.find((podium) => podium.status === 'winner' || podium.id === solve?.seatId)
  if (!winner || props.scene.outcome !== 'solved') return null
  return solve && solve.amount > 0 ? plateOf(winner, 'board.wins', solve.amount) : plateOf(winner, 'board.solved')
})
</script>

<template>
  <div>
    <div class="set" :class="{ struck: effects.wheelRaised }">
      <PuzzleBoard
        class="board"
        :tiles="scene.tiles"
        :motions="effects.tileMotions"
        :mood="mood"
        :sweeping="effects.sweeping"
      />
      <CurrentWedge
        v-if="scene.wedge"
        :key="`${scene.wedge.kind} ${scene.wedge.value}`"
        class="wedge"
        :face="scene.wedge"
        :position="scene.wheel?.stop.position ?? 0"
      />
      <AnswerCount v-if="answers && !isForRoom" class="answers" :count="answers.count" />
      <RoomResult v-if="effects.roomResult" class="room-news" :result="effects.roomResult" :large="isForRoom" />
      <CategoryBanner
        v-else
        class="captions"
        :heading="scene.heading"
        :category="scene.category"
        :notice="scene.notice"
        :show-title="view.look.title"
      />
      <div class="lower-third">
        <NamePlate v-if="plate" :key="plate.place" v-bind="plate" />
        <AnswerMeter v-else-if="answers && isForRoom" v-bind="answers" />
        <BonusLetters v-else-if="scene.bonusLetters" v-bind="scene.bonusLetters" />
        <AlphabetStrip v-else-if="scene.letters.length > 0" :letters="scene.letters" />
      </div>
    </div>
    <WheelScene
      v-if="scene.wheel"
      class="spin"
      :wheel="scene.wheel"
      :clock="view.clock"
      :look="view.look"
      :heading="scene.heading"
      :category="scene.category"
      :raised="effects.wheelRaised"
      :landed="effects.wheelHeld"
    />
  </div>
</template>

<style scoped src="./puzzle-set.css"></style>

<style scoped>
.answers {
  top: 500px;
  left: 50px;
}

.room-news {
  top: 611px;
  left: 70px;
}
</style>
