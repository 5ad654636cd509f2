import type { PaceView } from '@shared/console-view'

/** A time that is a little past means today, and not tomorrow. */
const MOST_LATE_MS = 6 * 3_600_000

/** Below zero where the show would run over. `arrivedAt` is when the view came. */
export function minutesAhead({ endTime, neededMs, leastMs }: PaceView, arrivedAt: number, now: number): number {
  return Math.round((endTime - now - Math.max(leastMs, neededMs - (now - arrivedAt))) / 60_000)
}

/** For a time such as `00:30`, which at a party is after midnight. */
export function nextTimeAt(typed: string, now: number): number {
  const [hours = 0, minutes = 0] = typed.split(':').map(Number)
  const [year, month, day] = [new Date(now).getFullYear(), new Date(now).getMonth(), new Date(now).getDate()]
  const times = [-1, 0, 1].map((days) => new Date(year, month, day + days, hours, minutes).getTime())
  return times.find((time) => time > now - MOST_LATE_MS) ?? now
}
