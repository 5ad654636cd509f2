import type { BoardView } from '@shared/board-view'

const keep = <Part>(old: Part, fresh: Part): Part => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh)

/**
 * A view arrives whole, several times a second while guests lock in. Parts that have not changed keep their identity,
 * so that nothing redraws them. The clock is always new, since it counts from its arrival.
 */
export function steadyView(view: BoardView, before: BoardView = view): BoardView {
  return {
    ...view,
    look: keep(before.look, view.look),
    scene: keep(before.scene, view.scene),
    podiums: keep(before.podiums, view.podiums),
  }
}
