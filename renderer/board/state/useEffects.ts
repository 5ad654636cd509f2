import type { BoardView, Cue } from '@shared/board-view'
import { computed, shallowRef, watch, type ShallowUnwrapRef } from 'vue'
import {
  INTERRUPTIONS,
  isRoomsWin,
  MYSTERY_SUSPENSE_MS,
  momentLength,
  momentsIn,
  WHEEL_HOLD_MS,
  type Moment,
} from '../../common/moment'
import type { TileMotion } from '../../common/tiles/motion'
import { nextTileMotions } from './tile-motions'
import { useRoomsTurn } from './useRoomsTurn'
import { useTimedValue } from './useTimedValue'

/** Long enough for the last tile of an answer to turn. */
const SWEEP_MS = 1200
/** A drawn name follows the drum roll that opens its fanfare. */
const DRAW_HOLD_MS = 500
const MISS_MS = 900
const CONFETTI_MS = 10_000

const isSpinning = ({ scene }: BoardView) => 'wheel' in scene && Boolean(scene.wheel?.spinningFrom)

/** Turns one-shot cues into short effects that are drawn over the view. */
export function useEffects(view: () => BoardView, cues: () => Cue[]) {
  const wheelHold = useTimedValue<true>()
  const moment = useTimedValue<Moment>()
  const sweep = useTimedValue<true>()
  const answerTurn = useTimedValue<true>()
  const miss = useTimedValue<true>()
  const confetti = useTimedValue<true>()
  const suspense = useTimedValue<BoardView>()
  const envelopeChosen = shallowRef(false)
  const tileMotions = shallowRef<ReadonlyMap<number, TileMotion>>(new Map())
  const solve = shallowRef<Extract<Cue, { kind: 'solve' }> | null>(null)
  const isCut = shallowRef(false)
  let waiting: Moment[] = []

  function showNextMoment() {
    if (wheelHold.current.value || moment.current.value) return
    const next = waiting.shift()
    if (next) moment.show(next, momentLength(next), showNextMoment)
  }

  function uncover() {
    waiting = []
    wheelHold.clear()
    moment.clear()
    suspense.clear()
  }

  function dropEverything() {
    uncover()
    for (const effect of [sweep, answerTurn, miss, confetti]) effect.clear()
    tileMotions.value = new Map()
    solve.value = null
    envelopeChosen.value = false
  }

  const celebrate = () => confetti.show(true, CONFETTI_MS)

  /** The answer stands alone first. What the room has won comes after it. */
  function celebrateRoom(before: BoardView) {
    sweep.show(true, SWEEP_MS)
    suspense.show(before, SWEEP_MS, celebrate)
  }

  function applyCues(now: BoardView, before: BoardView, fresh: Cue[]) {
    const has = (kind: Cue['kind']) => fresh.some((cue) => cue.kind === kind)
    const sceneChanged = now.scene.kind !== before.scene.kind

    isCut.value = has('cut')
    if (isCut.value) return dropEverything()
    if (sceneChanged || has('new-puzzle') || (has('spin') && now.scene.kind === 'draw')) dropEverything()
    if (INTERRUPTIONS.some(has) || has('mystery-flip')) uncover()
    if (has('mystery-flip')) suspense.show(before, MYSTERY_SUSPENSE_MS)
    if (now.scene.kind === 'bonus-wheel' && isSpinning(before)) envelopeChosen.value = !isSpinning(now)

    if (has('landed') && isSpinning(before) && !has('tiles') && !has('miss')) {
      wheelHold.show(true, WHEEL_HOLD_MS, showNextMoment)
    }
    waiting.push(...momentsIn(fresh))
    showNextMoment()

    if (fresh.length > 0 || now.scene !== before.scene)
      tileMotions.value = nextTileMotions(tileMotions.value, fresh, now, before)
    solve.value = fresh.find((cue) => cue.kind === 'solve') ?? solve.value
    if (has('solve')) sweep.show(true, SWEEP_MS)
    if (has('solve') || has('reveal')) answerTurn.show(true, SWEEP_MS)
    // Several quick misses share one glow, so that it does not flash.
    if ((has('miss') || has('wrong')) && !miss.current.value) miss.show(true, MISS_MS)

    if (has('solve') && now.scene.kind === 'solo') celebrate()
    if (has('reveal') && isRoomsWin(now)) celebrateRoom(before)
    if (has('drawn')) wheelHold.show(true, DRAW_HOLD_MS, celebrate)
    const wonEnvelope = fresh.some((cue) => cue.kind === 'envelope' && cue.won)
    if (wonEnvelope || (sceneChanged && now.scene.kind === 'finale')) celebrate()
  }

  watch([view, cues], ([now, latest], [before, earlier]) => applyCues(now, before, latest === earlier ? [] : latest))

  const isShown = (effect: typeof sweep) => computed(() => effect.current.value !== null)
  return {
    isCut,
    tileMotions,
    solve,
    envelopeChosen,
    /** The view for the podiums and the line. It lags until a Mystery card, or the room's answer, has turned. */
    podiumView: computed(() => suspense.current.value ?? view()),
    /** How the room did, once the answer has turned. */
    roomResult: computed(() => (answerTurn.current.value ? null : (view().room?.result ?? null))),
    isRoomsTurn: useRoomsTurn(view),
    moment: moment.current,
    wheelHeld: isShown(wheelHold),
    wheelRaised: computed(() => isSpinning(view()) || wheelHold.current.value !== null),
    sweeping: isShown(sweep),
    missed: isShown(miss),
    celebrating: isShown(confetti),
  }
}

export type Effects = ShallowUnwrapRef<ReturnType<typeof useEffects>>
