<script setup lang="ts">
import type { BoardView, PuzzleScene } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import { computed } from 'vue'
import { placeColour, placeStyle } from '../../common/places'
import { useTranslator } from '../../common/translator'
import ClockDial from '../parts/ClockDial.vue'
import ColourFlood from '../parts/ColourFlood.vue'
import AnswerMeter from '../room/AnswerMeter.vue'
import RoomResult from '../room/RoomResult.vue'
import WheelScene from '../scenes/WheelScene.vue'
import { publicClock } from '../state/clocks'
import { useStage } from '../state/context'
import type { Effects } from '../state/useEffects'
import MemberPlate from '../teams/MemberPlate.vue'
import AlphabetStrip from './AlphabetStrip.vue'
import BonusClock from './BonusClock.vue'
import BonusLetters from './BonusLetters.vue'
import BuzzShot from './BuzzShot.vue'
import PuzzleSet from './PuzzleSet.vue'
import TileMarks from './TileMarks.vue'

const props = defineProps<{ scene: PuzzleScene; view: BoardView; effects: Effects }>()

const t = useTranslator()
const { subject, miniature, pencilled } = useStage()

const sceneIn = ({ scene }: BoardView) => (scene.kind === 'puzzle' ? scene : props.scene)
const letters = computed(() => sceneIn(props.effects.puzzleView).letters)
/** A letter typed during the spin may already have taken the token that the wheel is resting on. */
const wheel = computed(() => {
  const [now, held] = [props.scene.wheel, sceneIn(props.effects.puzzleView).wheel]
  return now && held && now.wedges !== held.wedges ? { ...now, wedges: held.wedges } : now
})
/** The scene as far as the room has been told. */
const told = computed(() => sceneIn(props.effects.podiumView))
const room = computed(() => props.effects.podiumView.room)

const isBonus = computed(() => props.scene.mode === 'bonus')
const isForRoom = computed(() => props.scene.mode === 'everyone')
const clock = computed(() => publicClock(props.view))
const buzzed = computed(() => props.view.podiums.find(({ status }) => status === 'buzzed'))
const onTurn = computed(() => props.effects.podiumView.podiums.find(({ status }) => status === 'turn'))

const lockedIn = computed(() => props.view.room?.lockedIn ?? null)
const notice = computed(() => {
  const count = isForRoom.value ? null : lockedIn.value
  return told.value.notice ?? (count === null ? null : `${t.number(count)} ${t('room.locked-in', { count })}`)
})

/** With no stage to stand on, whoever is playing for a team is named on the strip. */
const speaker = computed(() => {
  const { podiums } = props.effects.podiumView
  if (areOnStage(podiums)) return undefined
  return podiums
    .flatMap(({ place, team }) => team?.bench.map((member) => ({ member, place })) ?? [])
    .find(({ member }) => member.role === 'up')
})
</script>

<template>
  <div>
    <ColourFlood
      v-if="subject === 'buzz' && buzzed"
      :colour="placeColour(buzzed.place)"
      :strength="0.84"
      motion="strike"
    />
    <BonusClock v-if="isBonus && clock && subject === 'play'" :clock="clock" />
    <PuzzleSet
      :effects="effects"
      :heading="scene.heading"
      :category="scene.category"
      :hint="scene.hint"
      :sponsor="scene.sponsor"
      :notice="notice"
      :wedge="told.wedge"
      :wedge-position="scene.wheel?.stop.position ?? 0"
      :is-narrow="isBonus"
    >
      <template v-if="pencilled" #tiles><TileMarks :pencilled="pencilled" :mistakes="[]" /></template>
      <template v-if="speaker" #heading>
        <div class="speaker" :style="placeStyle(speaker.place)" data-speaker>
          <MemberPlate :member="speaker.member" :out="false" />
        </div>
      </template>
      <RoomResult v-if="room?.result && !isForRoom" class="second-row" :result="room.result" :large="false" />
      <AlphabetStrip v-else-if="letters.length > 0 && !isBonus" class="second-row" :letters="letters" />
      <template #below>
        <ClockDial
          v-if="clock && !isBonus && (subject !== 'buzz' || clock.name === 'answer')"
          class="dial"
          :clock="clock"
        />
        <BonusLetters
          v-if="scene.bonusLetters && subject === 'play'"
          class="bonus-letters"
          v-bind="scene.bonusLetters"
        />
        <BuzzShot v-if="subject === 'buzz' && buzzed" :podium="buzzed" />
        <template v-else-if="subject === 'room' && room">
          <RoomResult v-if="room.result" class="floor" :result="room.result" large />
          <AnswerMeter v-else class="floor" :count="lockedIn ?? 0" :guests="room.guests" />
        </template>
      </template>
    </PuzzleSet>
    <WheelScene
      v-if="wheel && (subject === 'wheel' || !miniature)"
      :wheel="wheel"
      :clock="view.clock"
      :spinner="told.mode === 'final-spin' ? undefined : onTurn"
      :heading="told.mode === 'final-spin' ? t('segment.final-spin') : scene.heading"
      :raised="subject === 'wheel'"
      :landed="effects.wheelHeld"
    />
  </div>
</template>

<style scoped>
.speaker {
  flex: 0 1 66px;
  margin: 8px 0 6px 40px;
}

/* In the notch at the puzzle's corner. */
.dial {
  position: absolute;
  top: 528px;
  left: 100px;
  width: 124px;
  height: 124px;
}

.bonus-letters {
  position: absolute;
  inset: var(--floor-top) var(--strip-x) auto;
}

.floor {
  position: absolute;
  inset: calc(var(--floor-top) + 12px) var(--floor-right) var(--safe-y) var(--safe-x);
}
</style>
