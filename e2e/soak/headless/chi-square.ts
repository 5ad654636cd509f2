/** By the number of outcomes: what fair chance exceeds once in a thousand samples. */
const LIMITS = { 2: 10.83, 3: 13.82, 24: 49.73 }

/** Pearson's test that every outcome is equally likely. */
export function chiSquare(counts) {
  const size = counts.reduce((sum, count) => sum + count, 0)
  const expected = size / counts.length
  if (expected < 5) throw new Error(`${size} draws are too few for ${counts.length} outcomes.`)
  const value = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  const limit = LIMITS[counts.length]
  return { size, value, limit, isFair: value < limit }
}

/** The same sample, had this share of the second outcome gone to the first. */
export function skewed([first, second, ...rest], share) {
  const moved = Math.round(second * share)
  return [first + moved, second - moved, ...rest]
}
