import { ref } from 'vue'

/** A flick covers this much in its last moments. A tap, a brush or a slow drag does not. */
const FLICK_PX = 45
const LAST_MS = 150

interface Point {
  x: number
  y: number
  at: number
}

/** Turns a wheel under the finger, and calls `flick` if it is let go at speed. Returns the wheel's listeners. */
export function useFlick(flick: () => void) {
  const degrees = ref(0)
  let drag: { finger: number; centre: Point; path: Point[] } | null = null

  const pointOf = ({ clientX, clientY, timeStamp }: PointerEvent): Point => ({ x: clientX, y: clientY, at: timeStamp })
  const bearing = ({ x, y }: Point, centre: Point): number => (Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI

  function pointerdown(event: PointerEvent) {
    const wheel = event.currentTarget as HTMLElement
    const { x, y, width, height } = wheel.getBoundingClientRect()
    wheel.setPointerCapture(event.pointerId)
    drag = { finger: event.pointerId, centre: { x: x + width / 2, y: y + height / 2, at: 0 }, path: [pointOf(event)] }
  }

  function pointermove(event: PointerEvent) {
    if (drag?.finger !== event.pointerId) return
    const point = pointOf(event)
    degrees.value += bearing(point, drag.centre) - bearing(drag.path.at(-1) ?? point, drag.centre)
    drag.path.push(point)
  }

  function pointerup(event: PointerEvent) {
    if (drag?.finger !== event.pointerId) return
    const end = pointOf(event)
    const start = drag.path.find(({ at }) => end.at - at <= LAST_MS) ?? end
    drag = null
    if (Math.hypot(end.x - start.x, end.y - start.y) >= FLICK_PX) flick()
  }

  return { degrees, listeners: { pointerdown, pointermove, pointerup, pointercancel: () => (drag = null) } }
}
