const { SOAK = 'full', SOAK_SEED = '1' } = process.env
if (!['full', 'slice'].includes(SOAK)) throw new Error(`SOAK is "${SOAK}". Choose full or slice.`)
if (!/^\d{1,9}$/.test(SOAK_SEED)) throw new Error(`SOAK_SEED is "${SOAK_SEED}", which is not a whole number.`)

export const IS_SLICE = SOAK === 'slice'
export const SEED = Number(SOAK_SEED)

export const sized = (full, slice) => (IS_SLICE ? slice : full)

/** Counts what a run met, and prints it. */
export class Tally {
  counts = {}

  add(name, count = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + count
  }

  print(title) {
    const counts = Object.entries(this.counts).map(([name, count]) => `${name} ${count}`)
    console.log(`${title}, seed ${SEED}: ${counts.sort().join(', ')}`)
  }
}
