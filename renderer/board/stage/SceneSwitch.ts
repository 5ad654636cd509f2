import type { BoardView, Scene } from '@shared/board-view'
import { areOnStage } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { h, type Component, type VNode } from 'vue'
import PuzzleScene from '../puzzle/PuzzleScene.vue'
import DrawScene from '../room/DrawScene.vue'
import LeaderboardScene from '../room/LeaderboardScene.vue'
import LobbyScene from '../room/LobbyScene.vue'
import BuzzerCheck from '../scenes/BuzzerCheck.vue'
import CategoryChoice from '../scenes/CategoryChoice.vue'
import EnvelopeScene from '../scenes/EnvelopeScene.vue'
import FinaleScene from '../scenes/finale/FinaleScene.vue'
import TeamFinale from '../scenes/finale/TeamFinale.vue'
import InterviewScene from '../scenes/InterviewScene.vue'
import JoinCard from '../scenes/JoinCard.vue'
import RecapScene from '../scenes/RecapScene.vue'
import RoundCard from '../scenes/RoundCard.vue'
import SlideLoop from '../scenes/slides/SlideLoop.vue'
import SlideScene from '../scenes/slides/SlideScene.vue'
import StandingsScene from '../scenes/StandingsScene.vue'
import TitleCard from '../scenes/TitleCard.vue'
import WheelScene from '../scenes/WheelScene.vue'
import SoloScene from '../solo/SoloScene.vue'
import { publicClock } from '../state/clocks'
import type { Effects } from '../state/useEffects'
import WordDropScene from '../word-drop/WordDropScene.vue'

type Draw<Shown> = (scene: Shown, view: BoardView, effects: Effects) => VNode | null

/** Like `h`, but the compiler checks every prop. */
const draw = <Props extends object>(component: new () => { $props: Props }, props: NoInfer<Props>): VNode =>
  h(component as Component, props)

const podiumOf = ({ podiums }: BoardView, seatId: SeatId) => podiums.find(({ id }) => id === seatId)

function leaderboardOf(view: BoardView): VNode | null {
  const countdown = view.clock?.name === 'break' ? view.clock : null
  return view.room ? draw(LeaderboardScene, { leaders: view.room, countdown }) : null
}

const SCENES: { [Kind in Scene['kind']]: Draw<Extract<Scene, { kind: Kind }>> } = {
  blank: ({ holding }, { look }) =>
    holding ? draw(SlideScene, { slide: holding, clock: null, title: look.title }) : null,
  // BoardStage draws this itself, since it fills the display and has no stage.
  'test-card': () => null,
  'buzzer-check': ({ buzzers }) => draw(BuzzerCheck, { buzzers }),
  join: ({ link, names, lobby }, { look }) =>
    lobby ? draw(LobbyScene, { lobby, names }) : draw(JoinCard, { link, names, title: look.title }),
  leaderboard: (_scene, view) => leaderboardOf(view),
  draw: (scene, { clock }, { wheelHeld }) => draw(DrawScene, { scene, clock, isHeld: wheelHeld }),
  // The title is already up during set-up, and builds afresh when the show begins.
  title: (_scene, { look, podiums }) => draw(TitleCard, { key: String(podiums.length > 0), look }),
  slide: (slide, { clock, look }) => draw(SlideScene, { key: slide.id, slide, clock, title: look.title }),
  interviews: ({ seatId, photo, fact }, view) => {
    const podium = podiumOf(view, seatId)
    return podium ? draw(InterviewScene, { key: seatId, podium, photo, fact }) : null
  },
  card: ({ heading, detail, sponsor }) => draw(RoundCard, { key: heading, heading, detail, sponsor }),
  categories: ({ heading, choices }) => draw(CategoryChoice, { heading, choices }),
  puzzle: (scene, view, effects) => draw(PuzzleScene, { scene, view, effects }),
  'bonus-wheel': ({ wheel, heading }, { clock, podiums }, { envelopeChosen }) => {
    const spinner = podiums.find(({ status }) => status === 'turn')
    return draw(WheelScene, { wheel, clock, spinner, heading, landed: envelopeChosen, raised: true })
  },
  'sealed-envelope': ({ seatId, won }, view, { isCut }) =>
    draw(EnvelopeScene, { podium: podiumOf(view, seatId), prize: null, won, isCut }),
  envelope: ({ seatId, prize, won }, view, { isCut }) =>
    draw(EnvelopeScene, { podium: podiumOf(view, seatId), prize, won, isCut }),
  standings: ({ standings, slides }, view) => {
    const clock = publicClock(view)
    const table = () => draw(StandingsScene, { standings, podiums: view.podiums, clock })
    return slides ? h(SlideLoop, { slides, clock, title: view.look.title }, table) : table()
  },
  recap: (scene) => draw(RecapScene, { scene }),
  finale: ({ standings, heldBack = 0 }, { podiums, look }) =>
    draw(areOnStage(podiums) ? TeamFinale : FinaleScene, { standings, heldBack, podiums, look }),
  solo: (scene, view, effects) => draw(SoloScene, { scene, view, effects }),
  'word-drop': (scene, view, effects) => draw(WordDropScene, { scene, view, effects }),
}

export default function SceneSwitch({ view, effects }: { view: BoardView; effects: Effects }): VNode | null {
  if (effects.isRoomsTurn) return leaderboardOf(view)
  return (SCENES[view.scene.kind] as Draw<Scene>)(view.scene, view, effects)
}
SceneSwitch.props = ['view', 'effects']
