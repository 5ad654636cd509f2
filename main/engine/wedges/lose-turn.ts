import { current } from '../core/seats'
import { passTurn } from '../core/turns'
import type { WedgeKind } from './wedge-kind'

export const loseTurnWedge: WedgeKind = {
  face: () => ({ kind: 'lose-turn', value: 0 }),
  land(step) {
    step.emit({ type: 'lost-turn', seatId: current(step.show).id })
    passTurn(step)
  },
  line: () => null,
}
