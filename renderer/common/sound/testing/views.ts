import type { BoardView, ClockView, PuzzleScene, Scene, WheelView } from '@shared/board-view'
import { DEFAULT_LOOK } from '@shared/look'

const PUZZLE: PuzzleScene = {
  kind: 'puzzle',
  mode: 'round',
  heading: 'Round 1',
  category: 'Phrase',
  tiles: [],
  letters: [],
  wedge: null,
  notice: null,
  bonusLetters: null,
  wheel: null,
  outcome: null,
}

export const SCENES = {
  blank: { kind: 'blank' },
  title: { kind: 'title' },
  interviews: { kind: 'interviews', seatId: 0 },
  card: { kind: 'card', heading: 'Round 1', detail: '' },
  puzzle: PUZZLE,
  standings: { kind: 'standings', standings: [] },
  finale: { kind: 'finale', standings: [] },
} satisfies Record<string, Scene>

export function viewOf(scene: keyof typeof SCENES, clock?: Partial<ClockView>): BoardView {
  return {
    look: DEFAULT_LOOK,
    scene: SCENES[scene],
    podiums: [],
    line: '',
    clock: clock ? { name: 'bonus', lengthMs: 10_000, leftMs: 10_000, running: true, ...clock } : null,
  }
}

export const showing = (scene: Scene): BoardView => ({ ...viewOf('puzzle'), scene })

export const SPIN = { from: { position: 2, third: 0 }, to: { position: 17, third: 2 }, wedges: 24, ms: 4000 } as const

function wheelOf<Wedge>(wedge: Wedge): WheelView<Wedge> {
  return { wedges: Array<Wedge>(SPIN.wedges).fill(wedge), stop: SPIN.to, spinningFrom: SPIN.from }
}

export function spinning(leftMs: number, kind: 'puzzle' | 'bonus-wheel' = 'puzzle', running = true): BoardView {
  const scene: Scene =
    kind === 'puzzle'
      ? { ...PUZZLE, wheel: wheelOf({ kind: 'cash', value: 500 }) }
      : { kind, heading: 'Bonus round', wheel: wheelOf({ kind: 'envelope' }) }
  return { ...viewOf('puzzle', { name: 'spin', lengthMs: SPIN.ms, leftMs, running }), scene }
}
