import type { Finding, Plan, PlanCheck } from '@shared/plan'
import type { Alphabet } from '@shared/puzzles'
import { hasPuzzle, type Segment } from '@shared/show-parts'
import { tally } from '@shared/tally'
import { stop, warning } from '../core/findings'
import { checkPuzzle, type PackEntry } from '../puzzle/puzzle'
import { planFaults } from './faults'
import { contentsOf, minutesOf } from './outline'

/** What a plan has to draw from. */
export interface Supply {
  alphabet: Alphabet
  /** Without duplicate answers. */
  puzzles: readonly PackEntry[]
  played: ReadonlySet<string>
  sealed: boolean
  /** What is wrong with its packs, its files and its prizes on this computer. */
  findings: Finding[]
}

function checkPins(rundown: Segment[], { alphabet, played }: Supply): { answers: Set<string>; findings: Finding[] } {
  const answers = new Set<string>()
  const findings = rundown.filter(hasPuzzle).flatMap(({ id, name, pin }) => {
    if (!pin) return []
    const puzzle = checkPuzzle(pin, alphabet)
    if ('problem' in puzzle)
      return stop('rundown', `The puzzle pinned to ${name} cannot be played: ${puzzle.problem}.`, id)
    if (answers.has(puzzle.answer)) return stop('rundown', `The puzzle pinned to ${name} is pinned earlier too.`, id)
    answers.add(puzzle.answer)
    return played.has(puzzle.answer)
      ? warning('rundown', `The puzzle pinned to ${name} has been played before.`, id)
      : []
  })
  return { answers, findings }
}

function checkStock(needed: number, open: PackEntry[], fresh: number): Finding[] {
  if (needed === 0) return []
  if (open.length === 0) return [stop('puzzles', 'There are no puzzles to draw. Choose a pack that has some.')]
  const draws = `the show draws ${tally(needed, 'puzzle')}`
  if (open.length < needed) {
    const text = `Too few puzzles: ${draws} and has only ${open.length}, so some would come up twice. Add more, or shorten it.`
    return [warning('puzzles', text)]
  }
  if (fresh >= needed) return []
  const left = fresh === 0 ? 'all have been played' : `only ${fresh} ${fresh === 1 ? 'is' : 'are'} unplayed`
  return [warning('puzzles', `Too few new puzzles: ${draws} and ${left}. The oldest would come back.`)]
}

function checkCategories({ rules, rundown }: Plan, open: PackEntry[]): Finding[] {
  const wanted = rules.bonusCategories
  if (open.length === 0 || !rundown.some((segment) => segment.kind === 'bonus' && !segment.pin)) return []
  const categories = new Set<string>()
  if (open.some(({ category }) => categories.add(category).size >= wanted)) return []
  return [
    warning('puzzles', `The bonus round offers ${wanted} categories, and the packs have only ${categories.size}.`),
  ]
}

export function checkPlan(plan: Plan, supply: Supply, seats?: number): PlanCheck {
  const pins = checkPins(plan.rundown, supply)
  const needed = plan.rundown.filter(hasPuzzle).filter(({ pin }) => !pin).length
  const open = supply.puzzles.filter(({ answer }) => !pins.answers.has(answer))
  const fresh = open.filter(({ answer }) => !supply.played.has(answer)).length
  const all = [
    ...planFaults(plan),
    ...supply.findings,
    ...pins.findings,
    ...checkStock(needed, open, fresh),
    ...checkCategories(plan, open),
  ]
  const findings = all.toSorted((a, b) => Number(b.level === 'stop') - Number(a.level === 'stop'))
  return {
    findings,
    minutes: minutesOf(plan.rundown, seats),
    contents: contentsOf(plan.rundown),
    needed,
    fresh,
    sealed: supply.sealed,
  }
}
