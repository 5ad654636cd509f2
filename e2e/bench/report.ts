import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'

const PATH = 'bench.json'

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** Adds one benchmark's figures to those of the others. */
export function report(raw, ratios) {
  const before = existsSync(PATH) ? JSON.parse(readFileSync(PATH, 'utf8')) : {}
  const machine = `${cpus().length} × ${cpus()[0].model}`
  const all = { machine, raw: { ...before.raw, ...raw }, ratios: { ...before.ratios, ...ratios } }
  writeFileSync(PATH, JSON.stringify(all, null, 2))
  console.log(JSON.stringify({ raw, ratios }))
}
