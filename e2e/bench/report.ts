import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'

const PATH = 'bench.json'

const LIMITS = {
  buzzToFrame: 1.25,
  letterToFrame: 1.25,
  buzzToScreen: 2.5,
  letterToScreen: 2.5,
  crowdLatency: 1.25,
  roomLatency: 1.25,
  roomGrowth: 12,
  spinFrameTime: 1.05,
  startUp: 1.5,
  resume: 1.2,
  memory: 1.75,
  memoryGrowth: 1.1,
  importGrowth: 12,
}

/** `BENCH_SHARE=0.1` takes a tenth of the samples, to try a benchmark out. */
const SHARE = Number(process.env.BENCH_SHARE ?? 1)
export const samples = (count) => Math.ceil(count * SHARE)

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
export const median = (values) => quantile(values, 0.5)
export const p95 = (values) => quantile(values, 0.95)

const read = () => (existsSync(PATH) ? JSON.parse(readFileSync(PATH, 'utf8')) : {})
const rounded = (_key, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)

/** Adds one benchmark's figures to those of the others. Each comparison is a figure and its yardstick. */
export function report(raw, comparisons) {
  const before = read()
  const compared = { ...before.compared, ...comparisons }
  const ratios = Object.fromEntries(Object.entries(compared).map(([name, [ours, theirs]]) => [name, ours / theirs]))
  const machine = `${cpus().length} × ${cpus()[0].model}`
  const all = { machine, sampleShare: SHARE, ratios, limits: LIMITS, compared, raw: { ...before.raw, ...raw } }
  writeFileSync(PATH, JSON.stringify(all, rounded, 2))
}

function printTable() {
  const { ratios = {}, compared } = read()
  const row = (...cells) => console.log(cells.map((cell, at) => (at ? cell.padStart(10) : cell.padEnd(16))).join(''))
  row('', 'figure', 'against', 'ratio', 'limit')
  for (const name of new Set([...Object.keys(LIMITS), ...Object.keys(ratios)])) {
    const [ratio, limit] = [ratios[name], LIMITS[name]]
    const verdict = limit ? [String(limit), ratio <= limit ? 'met' : 'OVER'] : []
    if (ratio === undefined) row(name, '', '', '', String(limit), 'not run')
    else row(name, ...compared[name].map((figure) => figure.toFixed(1)), ratio.toFixed(2), ...verdict)
  }
}

/** Playwright calls this before a run, and what it returns after. No figure outlives its run. */
export default function startAfresh() {
  rmSync(PATH, { force: true })
  return printTable
}
