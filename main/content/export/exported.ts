export interface Exported {
  text: string
  /** How many puzzles it holds. */
  count: number
  /** The puzzles that the format cannot hold. `message` quotes no answer. */
  leftOut: { answer: string; message: string }[]
  notes: string[]
}
