import type { z } from 'zod'

const RUNS_NAMED = 8

/** Such as "lines 1-3, 7". */
export function linesNamed(lines: number[]): string {
  const runs: [number, number][] = []
  for (const line of lines.toSorted((a, b) => a - b)) {
    const run = runs.at(-1)
    if (run && line <= run[1] + 1) run[1] = line
    else runs.push([line, line])
  }
  const named = runs.slice(0, RUNS_NAMED).map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`))
  const noun = runs.length === 1 && runs[0]?.[0] === runs[0]?.[1] ? 'line' : 'lines'
  return `${noun} ${named.join(', ')}${runs.length > RUNS_NAMED ? ' and others' : ''}`
}

export function startOf(text: string, length = 120): string {
  const start = text.trim().slice(0, length).replace(/\s+/g, ' ')
  return text.trim().length > length ? `${start.replace(/[\ud800-\udbff]$/, '')}…` : start
}

/** A schema's first complaint, as the end of a sentence. */
export function causeIn({ issues: [issue] }: z.ZodError): string {
  return (issue?.message ?? '').replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')
}
