import type { BoardView, Cue } from '@shared/board-view'
import { isNewStep, isSpinning } from '@shared/direction'
import { computed, onScopeDispose, shallowRef, watch, type ShallowUnwrapRef } from 'vue'
import { shotListOf, type ShotList, type Span } from './shot-list'
import { useRoomsTurn } from './useRoomsTurn'

/** Plays each step's shot list: what the board shows just now, and what it still holds back. */
export function useEffects(view: () => BoardView, cues: () => Cue[]) {
  const step = shallowRef<{ before: BoardView; shots: ShotList } | null>(null)
  /** The last of the step's times that has been reached. */
  const reachedMs = shallowRef(0)
  const stepCount = shallowRef(0)
  const isCut = shallowRef(false)
  const envelopeChosen = shallowRef(false)
  const timers: ReturnType<typeof setTimeout>[] = []

  const stopTimers = () => timers.splice(0).forEach((timer) => clearTimeout(timer))
  onScopeDispose(stopTimers)

  watch([view, cues], ([now, latest], [before, earlier]) => {
    const fresh = latest === earlier ? [] : latest
    const has = (kind: Cue['kind']) => fresh.some((cue) => cue.kind === kind)
    // A new show cuts the old one away, and then has its opening.
    isCut.value = has('cut') && !has('theme')
    if (isCut.value || now.scene.kind !== 'bonus-wheel') envelopeChosen.value = false
    else if (isSpinning(before.scene)) envelopeChosen.value = !isSpinning(now.scene)
    if (!isNewStep(now, fresh, before)) return

    stopTimers()
    stepCount.value++
    reachedMs.value = 0
    step.value = isCut.value ? null : { before, shots: shotListOf(now, fresh, before) }
    for (const ms of step.value?.shots.times ?? [])
      timers.push(setTimeout(() => (reachedMs.value = Math.max(reachedMs.value, ms)), ms))
  })

  const covers = (span?: Span | null) => !!span && span.atMs <= reachedMs.value && reachedMs.value < span.untilMs
  const during = (name: keyof ShotList['spans']) => computed(() => covers(step.value?.shots.spans[name]))
  const heldUntil = (time: 'puzzleAtMs' | 'lineAtMs' | 'podiumsAtMs') =>
    computed(() => (step.value && reachedMs.value < step.value.shots[time] ? step.value.before : view()))

  const [lineView, wheelHeld, hasCaption, tilesMove] = [
    heldUntil('lineAtMs'),
    during('wheel'),
    during('caption'),
    during('tiles'),
  ]

  return {
    isCut,
    /** Tells one step's moment from the next one's, even of the same kind. */
    stepCount,
    envelopeChosen,
    /** The view for the tiles. */
    puzzleView: heldUntil('puzzleAtMs'),
    /** The view for money, tokens and whose turn it is. */
    podiumView: heldUntil('podiumsAtMs'),
    line: computed(() => lineView.value.line),
    caption: computed(() => {
      const { isAsking, scene, line } = view()
      const lineStays = lineView.value === view() && (isAsking || scene.kind === 'standings')
      return lineStays ? line : (hasCaption.value && step.value?.shots.caption) || ''
    }),
    moment: computed(() => step.value?.shots.moments.find(covers)?.moment ?? null),
    tileMotions: computed(() => (tilesMove.value ? step.value?.shots.tileMotions : undefined)),
    isRoomsTurn: useRoomsTurn(view),
    wheelHeld,
    wheelRaised: computed(() => isSpinning(view().scene) || wheelHeld.value),
    isAnswerAlone: during('answer'),
    missed: during('miss'),
    celebrating: during('confetti'),
  }
}

export type Effects = ShallowUnwrapRef<ReturnType<typeof useEffects>>
