import type { ClockView, WheelView } from '@shared/board-view'
import { onMounted, onUnmounted, watch, type Ref } from 'vue'
import { angleAt, flapperBends } from './spin'

/** Marks the animations that follow the spin clock, which must not be finished early. */
export const SPIN_ANIMATION = 'spin'

const DISC_STEPS = 160
const FLAPPER_STEPS = 420
const COARSE_FRAME_MS = 66
/** A smaller difference between the view and the animation is only delay. Correcting it would jolt the wheel. */
const DRIFT_MS = 250

export interface SpinSource {
  wheel: WheelView<unknown>
  clock: ClockView | null
  still: boolean
  coarse?: boolean
}

type Part = Readonly<Ref<HTMLElement | null>>

const turned = (degrees: number): Keyframe => ({ transform: `rotate(${degrees}deg)` })

/** Keeps the disc and the flapper in step with the spin clock. The compositor does the rest. */
export function useSpin(disc: Part, flapper: Part, source: SpinSource): void {
  let animations: Animation[] = []
  let playing = ''

  function stop() {
    for (const animation of animations) animation.cancel()
    animations = []
    playing = ''
  }

  function follow() {
    const { wheel, clock, still } = source
    const { spinningFrom: from, stop: to } = wheel
    if (!from || clock?.name !== 'spin' || still || !disc.value || !flapper.value) return stop()

    const count = wheel.wedges.length
    const spin = JSON.stringify([from, to, count, clock.lengthMs])
    const isNew = spin !== playing
    if (isNew) {
      stop()
      playing = spin
      const coarseSteps = source.coarse ? Math.ceil(clock.lengthMs / COARSE_FRAME_MS) : null
      const [discSteps, flapperSteps] = [coarseSteps ?? DISC_STEPS, coarseSteps ?? FLAPPER_STEPS]
      const easing = coarseSteps ? `steps(${coarseSteps})` : 'linear'
      const timing = { id: SPIN_ANIMATION, duration: clock.lengthMs, easing, fill: 'both' } as const
      const angles = Array.from({ length: discSteps + 1 }, (_, step) => angleAt(from, to, count, step / discSteps))
      const bends = flapperBends(from, to, count, clock.lengthMs, flapperSteps).map((bend) => -bend)
      animations = [disc.value.animate(angles.map(turned), timing), flapper.value.animate(bends.map(turned), timing)]
    }

    const elapsedMs = clock.lengthMs - clock.leftMs
    for (const animation of animations) {
      const drift = Math.abs(Number(animation.currentTime) - elapsedMs)
      if (!clock.running) {
        animation.pause()
        animation.currentTime = elapsedMs
      } else if (isNew || animation.playState === 'paused' || drift > DRIFT_MS) {
        animation.startTime = performance.now() - elapsedMs
      }
    }
  }

  onMounted(follow)
  watch(() => [source.wheel, source.clock, source.still], follow, { flush: 'post' })
  onUnmounted(stop)
}
