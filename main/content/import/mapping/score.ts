// Each part of a mapping has its options scored in a file named `score-`. The plainest option scores about 1.
export type Scored<Value> = [value: Value, score: number][]

/** No likeness of cells outweighs this. */
export const SURE = 3

/** An option that comes this near the best is put to the host. */
export const CLOSE = 0.5

/** 0 up to `from`, and 1 from `to` on. */
export const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)))

/** Adds up signs, each a weight and how far it holds. */
export const weigh = (...signs: [weight: number, holds: number | boolean][]): number =>
  signs.reduce((sum, [weight, holds]) => sum + weight * Number(holds), 0)

export const bestFirst = <Value>(options: Scored<Value>): Scored<Value> => options.toSorted((a, b) => b[1] - a[1])
