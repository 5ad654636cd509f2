import type { BoardView, Cue } from '@shared/board-view'

const MOMENT_MS = {
  bankrupt: 2000,
  'lose-turn': 1700,
  'mystery-flip': 3000,
  express: 1900,
  'final-spin': 2000,
  token: 2800,
  'time-up': 1800,
} satisfies Partial<Record<Cue['kind'], number>>

/** How long the board rests on a stopped wheel before it shows what the wedge does. */
export const WHEEL_HOLD_MS = 1100

/** How long a Mystery card stays face down. */
export const MYSTERY_SUSPENSE_MS = 850

/** These cues mean that play has moved on, so any moment that is showing or waiting is dropped. */
export const INTERRUPTIONS: Cue['kind'][] = ['tiles', 'miss', 'spin', 'landed', 'new-puzzle', 'solve', 'reveal', 'buzz']

/** A cue that gets a graphic of its own for a few seconds. */
export type Moment = Extract<Cue, { kind: keyof typeof MOMENT_MS }>

export const momentLength = (moment: Moment) => MOMENT_MS[moment.kind]

/** The others are a banner or a tag, and leave the set in view. */
export const coversSet = ({ kind }: Moment): boolean => kind !== 'token' && kind !== 'time-up'

/** No seat solves in Everyone plays, so its answer is a win if any guest had it. */
export function isRoomsWin({ scene, room }: BoardView): boolean {
  return scene.kind === 'puzzle' && scene.mode === 'everyone' && Boolean(room?.result?.right)
}

export function momentsIn(cues: Cue[]): Moment[] {
  // A Mystery card shows its own Bankrupt.
  const flipped = cues.some((cue) => cue.kind === 'mystery-flip')
  return cues.filter((cue): cue is Moment => cue.kind in MOMENT_MS && !(flipped && cue.kind === 'bankrupt'))
}
