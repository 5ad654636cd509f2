import type { BoardView, Scene } from '@shared/board-view'
import { isSame } from '@shared/direction'

const keep = <Part>(old: Part, fresh: Part): Part => (isSame(old, fresh) ? old : fresh)

/** The wheel is by far the largest drawing, and its wedges seldom change. */
function withSteadyWheel<Shown extends Scene>(scene: Shown, before: Scene): Shown {
  if (!('wheel' in scene && scene.wheel && 'wheel' in before && before.wheel)) return scene
  return { ...scene, wheel: { ...scene.wheel, wedges: keep<unknown>(before.wheel.wedges, scene.wheel.wedges) } }
}

/**
 * A view arrives whole, several times a second while guests lock in. Parts that have not changed keep their identity,
 * so that nothing redraws them. The clock is always new, since it counts from its arrival.
 */
export function steadyView(view: BoardView, before: BoardView = view): BoardView {
  return {
    ...view,
    look: keep(before.look, view.look),
    scene: keep(before.scene, withSteadyWheel(view.scene, before.scene)),
    podiums: keep(before.podiums, view.podiums),
  }
}
