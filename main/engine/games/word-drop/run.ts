import type { Vector } from '../../grid/vector'
import { dealOf, type Deal } from './dealing'
import { progressTowards, type Rules } from './rules'
import { emptyWell, entranceOf, isOpen, landingPlace, settled, type Letter, type Well } from './well'
import { matchesIn, pointsFor, type Match } from './words'

/** Long enough for a room to read the word. */
export const CLEAR_MS = 1000
export const SETTLE_MS = 300

export type Steer = 'left' | 'right' | 'down' | 'drop'
type Ending = 'won' | 'full' | 'time'

type Phase =
  | { name: 'falling'; letter: Letter; place: Vector }
  /** The words have scored, and are still in the well to be seen. */
  | { name: 'clearing'; matches: Match[]; chain: number }
  | { name: 'settling'; chain: number }
  | { name: 'over'; ending: Ending }

/** One game, from an empty well to its end. It never changes: each move gives a new run. */
export interface Run {
  rules: Rules
  seed: number
  well: Well
  phase: Phase
  /** The time until the phase ends by itself. */
  waitMs: number
  /** What is left of the time limit. */
  leftMs: number | null
  /** The current set of letters, its number, and how many of them have dropped. */
  deal: Deal & { count: number; used: number }
  lettersDealt: number
  found: { word: string; points: number }[]
}

export const scoreOf = ({ found }: Run): number => found.reduce((sum, { points }) => sum + points, 0)

export const wordsOf = ({ found }: Run): string[] => found.map(({ word }) => word)

function dealAhead({ rules, seed, deal }: Run): Run['deal'] {
  if (deal.used < deal.letters.length) return deal
  return { ...dealOf(rules.dealer, seed, deal.count + 1), count: deal.count + 1, used: 0 }
}

export function nextLetterOf(run: Run): string {
  const { letters, used } = dealAhead(run)
  return letters[used] ?? ''
}

function withNewLetter(run: Run): Run {
  const deal = dealAhead(run)
  const letter = { id: run.lettersDealt, letter: deal.letters[deal.used] ?? '' }
  return {
    ...run,
    phase: { name: 'falling', letter, place: entranceOf(run.rules.shape) },
    waitMs: run.rules.stepMs,
    deal: { ...deal, used: deal.used + 1 },
    lettersDealt: run.lettersDealt + 1,
  }
}

export function startRun(rules: Rules, seed: number): Run {
  return withNewLetter({
    rules,
    seed,
    well: emptyWell(rules.shape),
    phase: { name: 'settling', chain: 0 },
    waitMs: 0,
    leftMs: rules.limitMs,
    deal: { word: null, letters: [], count: -1, used: 0 },
    lettersDealt: 0,
    found: [],
  })
}

const ended = (run: Run, ending: Ending): Run => ({ ...run, phase: { name: 'over', ending } })

/** The well has settled. A chain is always played out before the run can end. */
function judged(run: Run, chain: number): Run {
  const { rules, well } = run
  const matches = matchesIn(well, rules.lexicon)
  if (matches.length > 0) {
    const found = [...run.found, ...matches.map(({ word }) => ({ word, points: pointsFor(word, chain) }))]
    return { ...run, found, phase: { name: 'clearing', matches, chain }, waitMs: CLEAR_MS }
  }
  const progress = rules.goal && progressTowards(rules.goal, wordsOf(run))
  if (progress && progress.done === progress.needed) return ended(run, 'won')
  if (well.topAt(entranceOf(rules.shape))) return ended(run, 'full')
  return run.leftMs === 0 ? ended(run, 'time') : withNewLetter(run)
}

export function steer(run: Run, move: Steer): Run {
  const { phase, well, rules } = run
  if (phase.name !== 'falling') return run
  const to = phase.place.plus(move === 'left' ? { x: -1 } : move === 'right' ? { x: 1 } : { y: 1 })
  const canGo = isOpen(well, rules.shape, to)
  if (move === 'left' || move === 'right') return canGo ? { ...run, phase: { ...phase, place: to } } : run
  if (move === 'down' && canGo) return { ...run, phase: { ...phase, place: to }, waitMs: rules.stepMs }
  const landed = well.put(landingPlace(well, rules.shape, phase.place), phase.letter)
  return judged({ ...run, well: settled(landed, rules.shape) }, 1)
}

function afterWait(run: Run): Run {
  const { phase } = run
  if (phase.name === 'settling') return judged(run, phase.chain + 1)
  if (phase.name !== 'clearing') return steer(run, 'down')
  const cleared = phase.matches.flatMap(({ places }) => places).reduce((well, place) => well.take(place), run.well)
  const well = settled(cleared, run.rules.shape)
  return { ...run, well, phase: { name: 'settling', chain: phase.chain }, waitMs: SETTLE_MS }
}

export function dueIn({ phase, waitMs, leftMs }: Run): number {
  return phase.name === 'falling' ? Math.min(waitMs, leftMs ?? Infinity) : waitMs
}

export function elapse(run: Run, ms: number): Run {
  if (run.phase.name === 'over' || ms <= 0) return run
  const spent = Math.min(ms, dueIn(run))
  const later = { ...run, waitMs: run.waitMs - spent, leftMs: run.leftMs && Math.max(0, run.leftMs - spent) }
  if (later.leftMs === 0 && later.phase.name === 'falling') return ended(later, 'time')
  return elapse(later.waitMs === 0 ? afterWait(later) : later, ms - spent)
}
