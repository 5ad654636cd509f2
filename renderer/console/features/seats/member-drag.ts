import type { MemberView } from '@shared/teams'
import type { SeatId } from '@shared/vocabulary'
import { onScopeDispose, shallowRef } from 'vue'
import { useKeys } from '../../core/keys'

/** A press that moves less than this is a click. */
const SLACK_PX = 6

/** A place on the stage, or someone on the bench. */
interface DropTarget {
  seatId: SeatId
  row?: number
  benched?: number
}

export interface Drag {
  member: MemberView
  seatId: SeatId
  x: number
  y: number
  over: DropTarget | null
}

function targetAt(x: number, y: number): DropTarget | null {
  const data = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-seat]')?.dataset
  if (!data) return null
  const seatId = Number(data.seat)
  return data.row === undefined ? { seatId, benched: Number(data.benched) } : { seatId, row: Number(data.row) }
}

/** Uses pointer events, since native drag and drop would block the buzzers' keys. */
export function useMemberDrag(onDrop: (drag: Drag, target: DropTarget) => void) {
  const drag = shallowRef<Drag | null>(null)
  let listening: AbortController | undefined

  function stop(): void {
    listening?.abort()
    listening = undefined
    drag.value = null
  }

  function grab(start: PointerEvent, member: MemberView, seatId: SeatId): void {
    if (start.button !== 0) return
    stop()
    listening = new AbortController()
    const options = { signal: listening.signal, capture: true }
    const follow = ({ clientX: x, clientY: y }: PointerEvent): void => {
      if (drag.value || Math.hypot(x - start.clientX, y - start.clientY) > SLACK_PX)
        drag.value = { member, seatId, x, y, over: targetAt(x, y) }
    }
    const release = (): void => {
      const done = drag.value
      stop()
      if (done?.over) onDrop(done, done.over)
    }
    addEventListener('pointermove', follow, options)
    addEventListener('pointerup', release, options)
    addEventListener('pointercancel', stop, options)
  }

  useKeys({
    intercept({ key }) {
      if (key !== 'Escape' || !listening) return false
      stop()
      return true
    },
  })
  onScopeDispose(stop)
  return { drag, grab }
}
