const GROUPED = /^\d{1,3}([,.'\s]\d{3})+$/

/** Reads "1,000", "1.000", "1 000" and "$1000" alike. Anything else is NaN, which the plan's schema refuses. */
export function readNumber(typed: string): number {
  const bare = typed.replace(/\p{Sc}/gu, '').trim()
  if (GROUPED.test(bare)) return Number(bare.replace(/\D/g, ''))
  return /^-?\d+(\.\d+)?$/.test(bare) ? Number(bare) : NaN
}

/** One step up or down, of a size that suits the number. */
export function nudged(value: number, direction: 1 | -1): number {
  const from = direction > 0 ? value : value - 1
  const step = from >= 10_000 ? 1000 : from >= 100 ? 50 : 1
  return (Math.floor(from / step) + (direction > 0 ? 1 : 0)) * step
}
