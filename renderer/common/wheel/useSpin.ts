import type { ClockView, WheelView } from '@shared/board-view'
import { onMounted, onUnmounted, watch, type Ref } from 'vue'
import { angleAt, flapperBends } from './spin'

/** Marks the animations that follow the spin clock, which must not be finished early. */
export const SPIN_ANIMATION = 'spin'

const DISC_STEPS = 160
const FLAPPER_STEPS = 420
/** The camera pushes in between these shares of the spin, as the wheel slows. */
const PUSH_IN = { from: 0.36, to: 0.66 }
/** A smaller difference between the view and the animation is only delay. Correcting it would jolt the wheel. */
const DRIFT_MS = 250

/** The wheel's transform in each of a spin's two shots. */
export interface Framing {
  wide: string
  close: string
}

export interface SpinSource {
  wheel: WheelView<unknown>
  clock: ClockView | null
  still: boolean
  framing: Framing
}

type Part = Readonly<Ref<HTMLElement | null>>

const turned = (degrees: number): Keyframe => ({ transform: `rotate(${degrees}deg)` })

/** Keeps the disc, the flapper and the camera in step with the spin clock. The compositor does the rest. */
export function useSpin(disc: Part, flapper: Part, camera: Part, source: SpinSource): void {
  let animations: Animation[] = []
  let playing = ''

  function stop() {
    for (const animation of animations) animation.cancel()
    animations = []
    playing = ''
  }

  function follow() {
    const { wheel, clock, still, framing } = source
    const { spinningFrom: from, stop: to } = wheel
    if (!from || clock?.name !== 'spin' || still || !disc.value || !flapper.value || !camera.value) return stop()

    const count = wheel.wedges.length
    const spin = JSON.stringify([from, to, count, clock.lengthMs])
    const isNew = spin !== playing
    if (isNew) {
      stop()
      playing = spin
      const timing = { id: SPIN_ANIMATION, duration: clock.lengthMs, fill: 'both' } as const
      const angles = Array.from({ length: DISC_STEPS + 1 }, (_, step) => angleAt(from, to, count, step / DISC_STEPS))
      const bends = flapperBends(from, to, count, clock.lengthMs, FLAPPER_STEPS).map((bend) => -bend)
      const shots = {
        transform: [framing.wide, framing.wide, framing.close, framing.close],
        offset: [0, PUSH_IN.from, PUSH_IN.to, 1],
        easing: 'ease-in-out',
      }
      animations = [
        disc.value.animate(angles.map(turned), timing),
        flapper.value.animate(bends.map(turned), timing),
        camera.value.animate(shots, timing),
      ]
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
