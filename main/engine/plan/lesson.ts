import { MAX_LESSON_PUZZLES, type Plan, type PlanCheck } from '@shared/plan'
import { hintAndNoteOf } from '@shared/puzzles'
import type { Pin, Segment } from '@shared/show-parts'
import { figure, tally } from '@shared/tally'
import { shuffled, type Chance } from '../core/chance'
import { stop, warning } from '../core/findings'
import { asTyped, type PackEntry } from '../puzzle/puzzle'
import { checkPlan, type Supply } from './check'
import { minutesOf } from './outline'

const TOSS_UP_POINTS = 1000
const WHEEL = 'round-1'

const OPENING: Segment[] = [{ id: 'title', kind: 'title', name: 'Title card' }]
const CLOSING: Segment[] = [
  { id: 'recap', kind: 'recap', name: 'Recap' },
  { id: 'finale', kind: 'finale', name: 'Finale' },
]

// A class's phrases are shorter than a show's and half known, so their time goes by their length.
const minutesAsTossUp = ({ answer }: PackEntry): number => 0.4 + answer.length / 40
const minutesAsRound = ({ answer }: PackEntry): number => 1.5 + answer.length / 7

/** Past the limit, the unplayed come first, and then those played longest ago. */
export function lessonPuzzles({ puzzles, played }: Pick<Supply, 'puzzles' | 'played'>): PackEntry[] {
  if (puzzles.length <= MAX_LESSON_PUZZLES) return [...puzzles]
  const places = new Map([...played].map((answer, place) => [answer, place]))
  const placeOf = ({ answer }: PackEntry) => places.get(answer) ?? -1
  return puzzles.toSorted((a, b) => placeOf(a) - placeOf(b)).slice(0, MAX_LESSON_PUZZLES)
}

/** The longest phrases become rounds, for as long as the time lasts. */
function mixOf(puzzles: PackEntry[], wanted: number): { rounds: PackEntry[]; minutes: number } {
  const rounds: PackEntry[] = []
  let minutes = puzzles.reduce((sum, puzzle) => sum + minutesAsTossUp(puzzle), minutesOf([...OPENING, ...CLOSING]))
  for (const puzzle of puzzles.toSorted((a, b) => b.answer.length - a.answer.length)) {
    const more = minutesAsRound(puzzle) - minutesAsTossUp(puzzle)
    if (minutes + more > wanted) continue
    rounds.push(puzzle)
    minutes += more
  }
  return { rounds, minutes: Math.round(minutes) }
}

function pinOf(puzzle: PackEntry): Pin {
  const { category, answer } = asTyped(puzzle)
  return { category, answer, ...hintAndNoteOf(puzzle) }
}

/** The rounds are spread evenly, each after its share of the toss-ups. */
function segmentsOf(tossUps: PackEntry[], rounds: PackEntry[]): Segment[] {
  const asTossUps = tossUps.map((puzzle, index) => ({
    place: index / tossUps.length,
    segment: {
      id: `toss-up-${index + 1}`,
      kind: 'toss-up',
      name: 'Toss-up',
      value: TOSS_UP_POINTS,
      pin: pinOf(puzzle),
    } as const,
  }))
  // The groups take turns to start, so that the quickest on the buzzer do not have every round too.
  const asRounds = rounds.map((puzzle, index) => ({
    place: (index + 1) / rounds.length - 0.001,
    segment: {
      id: `round-${index + 1}`,
      kind: 'round',
      name: `Round ${index + 1}`,
      wheel: WHEEL,
      startedBy: 'next-seat',
      finalSpin: false,
      pin: pinOf(puzzle),
    } as const,
  }))
  return [...asTossUps, ...asRounds].sort((a, b) => a.place - b.place).map(({ segment }) => segment)
}

/** `base` gives the rules and the wheel. Whatever would need a prize is taken out. */
export function lessonOf(base: Plan, supply: Supply, wanted: number, chance: Chance): { plan: Plan; check: PlanCheck } {
  const puzzles = shuffled(lessonPuzzles(supply), chance)
  const { rounds, minutes } = mixOf(puzzles, wanted)
  const isRound = (puzzle: PackEntry) => rounds.includes(puzzle)
  const segments = segmentsOf(
    puzzles.filter((puzzle) => !isRound(puzzle)),
    puzzles.filter(isRound),
  )
  const specials = base.rules.specials.filter((special) => ['bankrupt', 'lose-turn', 'free-play'].includes(special))
  const rundown = [...OPENING, ...segments, ...CLOSING]
  const plan = {
    ...base,
    name: 'Lesson',
    rules: { ...base.rules, specials },
    rundown,
    prizes: [],
    cars: [],
    envelopes: [],
  }

  // To have met a phrase before is no fault in a lesson.
  const checked = checkPlan(plan, { ...supply, played: new Set() })
  const findings = [
    ...(puzzles.length === 0
      ? [stop('puzzles', 'There are no phrases yet. Paste a list, or choose a pack.')]
      : checked.findings),
    supply.puzzles.length > puzzles.length &&
      warning(
        'puzzles',
        `A lesson plays ${MAX_LESSON_PUZZLES} of these ${figure(supply.puzzles.length)} phrases, the unplayed first.`,
      ),
    puzzles.length > 0 &&
      minutes > wanted &&
      warning('rundown', `Even as toss-ups, ${tally(puzzles.length, 'phrase')} may take ${tally(minutes, 'minute')}.`),
  ].filter((finding) => finding !== false)
  const fresh = puzzles.filter(({ answer }) => !supply.played.has(answer)).length
  return { plan, check: { ...checked, findings, minutes, needed: puzzles.length, fresh } }
}
