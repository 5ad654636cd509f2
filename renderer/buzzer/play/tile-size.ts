/** These are shares of a tile's width, which includes its gap. */
export const ROW_HEIGHT = 1.36
export const WORD_GAP = 0.55

const LARGEST = 54
const SMALLEST = 18

function rowsNeeded(lengths: number[], columns: number): number {
  let [rows, used] = [0, Infinity]
  for (const length of lengths) {
    if (length > columns) return Infinity
    used += WORD_GAP + length
    if (used > columns) [rows, used] = [rows + 1, length]
  }
  return rows
}

/** The widest tile at which words of these lengths, wrapped whole, fit the box. */
export function tileWidth(lengths: number[], box: { width: number; height: number }): number {
  let width = LARGEST
  while (width > SMALLEST && rowsNeeded(lengths, (box.width - 1) / width) * ROW_HEIGHT * width > box.height)
    width -= 0.5
  return width
}
