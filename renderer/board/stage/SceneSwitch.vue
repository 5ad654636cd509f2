<script setup lang="ts">
import type { BoardView } from '@shared/board-view'
import type { SeatId } from '@shared/vocabulary'
import { computed } from 'vue'
import PuzzleScene from '../puzzle/PuzzleScene.vue'
import BuzzerCheck from '../scenes/BuzzerCheck.vue'
import CategoryChoice from '../scenes/CategoryChoice.vue'
import EnvelopeScene from '../scenes/EnvelopeScene.vue'
import FinaleScene from '../scenes/FinaleScene.vue'
import InterviewScene from '../scenes/InterviewScene.vue'
import JoinCard from '../scenes/JoinCard.vue'
import RoundCard from '../scenes/RoundCard.vue'
import StandingsScene from '../scenes/StandingsScene.vue'
import TitleCard from '../scenes/TitleCard.vue'
import WheelScene from '../scenes/WheelScene.vue'
import SoloScene from '../solo/SoloScene.vue'
import { publicClock } from '../state/clocks'
import type { Effects } from '../state/useDirector'
import TeamFinale from '../teams/TeamFinale.vue'
import TeamInterview from '../teams/TeamInterview.vue'
import WordDropScene from '../word-drop/WordDropScene.vue'

const props = defineProps<{ view: BoardView; effects: Effects }>()

const scene = computed(() => props.view.scene)
const podiumOf = (id: SeatId) => props.view.podiums.find((podium) => podium.id === id)
const inTeams = computed(() => props.view.podiums.some(({ team }) => team))
</script>

<template>
  <PuzzleScene v-if="scene.kind === 'puzzle'" :scene="scene" :view="view" :effects="effects" />
  <WheelScene
    v-else-if="scene.kind === 'bonus-wheel'"
    :wheel="scene.wheel"
    :clock="view.clock"
    :look="view.look"
    :heading="scene.heading"
    :landed="effects.envelopeChosen"
    raised
  />
  <TitleCard v-else-if="scene.kind === 'title'" :look="view.look" />
  <RoundCard v-else-if="scene.kind === 'card'" :key="scene.heading" :heading="scene.heading" :detail="scene.detail" />
  <TeamInterview
    v-else-if="scene.kind === 'interviews' && inTeams"
    :key="`team ${scene.seatId}`"
    :podium="podiumOf(scene.seatId)"
  />
  <InterviewScene v-else-if="scene.kind === 'interviews'" :key="scene.seatId" :podium="podiumOf(scene.seatId)" />
  <CategoryChoice v-else-if="scene.kind === 'categories'" :heading="scene.heading" :choices="scene.choices" />
  <EnvelopeScene
    v-else-if="scene.kind === 'envelope'"
    :podium="podiumOf(scene.seatId)"
    :prize="scene.prize"
    :won="scene.won"
  />
  <StandingsScene
    v-else-if="scene.kind === 'standings'"
    :standings="scene.standings"
    :podiums="view.podiums"
    :clock="publicClock(view)"
  />
  <TeamFinale v-else-if="scene.kind === 'finale' && inTeams" :standings="scene.standings" :podiums="view.podiums" />
  <FinaleScene v-else-if="scene.kind === 'finale'" :standings="scene.standings" :podiums="view.podiums" />
  <BuzzerCheck v-else-if="scene.kind === 'buzzer-check'" :buzzers="scene.buzzers" />
  <JoinCard v-else-if="scene.kind === 'join'" :link="scene.link" :names="scene.names" :title="view.look.title" />
  <SoloScene v-else-if="scene.kind === 'solo'" :scene="scene" :view="view" :effects="effects" />
  <WordDropScene v-else-if="scene.kind === 'word-drop'" :scene="scene" :view="view" :effects="effects" />
</template>
