import type { ClockView } from './board-view'

export const TURN_MS = 260

/** `lightingMs` and `turningMs` bound the whole run, so that many tiles go faster than few. */
const PACES = {
  easy: { lightGapMs: 420, lightingMs: 1700, holdMs: 520, turnGapMs: 200, turningMs: 700 },
  hurried: { lightGapMs: 70, lightingMs: 140, holdMs: 120, turnGapMs: 40, turningMs: 80 },
}

function spread(count: number, gapMs: number, withinMs: number): number[] {
  const gap = Math.min(gapMs, withinMs / Math.max(1, count - 1))
  return Array.from({ length: count }, (_, tile) => Math.round(tile * gap))
}

/** A clock of a few seconds needs a fast reveal. The turn clock is long enough for a slow one. */
export function isHurried(clock: ClockView | null): boolean {
  return clock !== null && clock.running && clock.name !== 'turn'
}

/** When each tile of a called letter lights, in ms. */
export function tileLightTimes(count: number, hurried: boolean): number[] {
  const pace = hurried ? PACES.hurried : PACES.easy
  return spread(count, pace.lightGapMs, pace.lightingMs)
}

/** When each of those tiles starts to turn. */
export function tileTurnTimes(count: number, hurried: boolean): number[] {
  const pace = hurried ? PACES.hurried : PACES.easy
  const firstTurn = (tileLightTimes(count, hurried).at(-1) ?? 0) + pace.holdMs
  return spread(count, pace.turnGapMs, pace.turningMs).map((ms) => firstTurn + ms)
}
