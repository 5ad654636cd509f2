import type { Length } from '@shared/plan'
import { TOKENS } from '@shared/vocabulary'
import { chanceFor, pick, type Chance } from '../core/chance'
import type { Input } from '../core/input'
import type { Setup } from '../core/setup'
import { inPhase, isUnsolved, type Show } from '../core/state'
import { letterOf } from '../puzzle/alphabet'
import { hiddenCells } from '../puzzle/puzzle'
import { whyNot } from '../show/decide'
import { facesOf } from '../wedges/wheel'
import { NAMES, PRESETS, PUZZLES as BUILT_IN, setupOf } from './built-in'
import { teamSteps } from './random-teams'

/** The built-in puzzles have no hints. */
export const PUZZLES = BUILT_IN.map((puzzle) => ({ ...puzzle, hint: '1, 2, 3' }))

export function randomSetup(seed: number, length: Length = 'full'): Setup {
  const chance = chanceFor('random setup', seed)
  return setupOf(pick(PRESETS, chance), NAMES.slice(0, 2 + chance.below(7)), seed, length)
}

const video = { file: `${'0'.repeat(32)}.webm`, name: 'film', seconds: 3 }
const FILM = { id: 'film', name: 'Film', kind: 'slide', heading: '', howToPlay: true, video } as const

/** With the segments that no preset has. */
export function randomRecapSetup(seed: number): Setup {
  const setup = randomSetup(seed)
  return { ...setup, rundown: setup.rundown.toSpliced(-2, 1, { id: 'recap', name: 'Recap', kind: 'recap' }, FILM) }
}

export const randomRoomSetup = (seed: number): Setup => setupOf('whole-room', randomSetup(seed).names, seed)

/** Spins find the common wedges, so a physical wheel favours those that only one round has. */
const WEDGE_WEIGHTS: Record<string, number> = {
  cash: 0,
  bankrupt: 1,
  'lose-turn': 1,
  mystery: 4,
  'half-car': 4,
  express: 16,
}

/** A weight, and how to make up an input that the rules may yet refuse. */
type Option = [weight: number, make: () => Input]

function ordinarySteps(show: Show, chance: Chance): Option[] {
  const { alphabet } = show.setup
  const hidden = show.play ? hiddenCells(show.play.puzzle) : []
  const hiddenLetters = hidden.flatMap(({ character }) => letterOf(character, alphabet) ?? [])
  const seatId = () => pick(show.seats, chance).id
  const anyLetter = () => pick([...alphabet.letters], chance)
  const specialWedge = () => {
    const faces = show.play?.kind === 'round' ? facesOf(show) : []
    const specials = faces.flatMap(({ kind }, position) =>
      Array.from({ length: WEDGE_WEIGHTS[kind] ?? 2 }, () => position),
    )
    return specials.length > 0 ? pick(specials, chance) : 0
  }
  // Otherwise a toss-up would hardly ever run out.
  const eagerness = inPhase(show, 'toss-up-running') && hidden.length < 4 ? 4 : 25
  const lastWinner = show.tossUpWinners[show.setup.rundown[show.segment - 1]?.id ?? '']
  const plain = (weight: number, type: string): Option => [weight, () => ({ type }) as Input]

  return [
    ...['go-on', 'show-puzzle', 'start-tiles', 'give-letters', 'turn-picks', 'start-clock'].map((type) =>
      plain(200, type),
    ),
    plain(200, 'bring-envelope'),
    plain(100, 'open-envelope'),
    [200, () => ({ type: 'tick', elapsedMs: show.clock?.leftMs ?? 0 })],
    [20, () => ({ type: 'tick', elapsedMs: 1 + chance.below(1500) })],
    [eagerness, () => ({ type: 'buzzer', seatId: seatId() })],
    // A winner on a run is what makes a clean sweep.
    [lastWinner === undefined ? 0 : 500, () => ({ type: 'buzzer', seatId: lastWinner ?? 0 })],
    [eagerness / 2, () => ({ type: 'buzz', seatId: seatId() })],
    [100, () => ({ type: 'judge', verdict: 'right' })],
    [80, () => ({ type: 'judge', verdict: 'wrong' })],
    [20, () => ({ type: 'judge', verdict: 'never-mind' })],
    [20, () => ({ type: 'judge-typed', solution: pick([show.play?.puzzle.answer ?? '', 'No idea'], chance) })],
    plain(80, 'spin'),
    [90, () => ({ type: 'enter-wedge', position: specialWedge(), third: pick([0, 1, 1, 2] as const, chance) })],
    [10, () => ({ type: 'enter-cash', value: 50 * chance.below(40) })],
    [150, () => ({ type: 'call-letter', letter: hidden.length > 0 ? pick(hiddenLetters, chance) : anyLetter() })],
    [inPhase(show, 'bonus-picking') ? 400 : 50, () => ({ type: 'call-letter', letter: anyLetter() })],
    plain(hidden.length < 5 || inPhase(show, 'bonus-guessing', 'bonus-time-up') ? 100 : 20, 'solve'),
    plain(inPhase(show, 'final-solve') ? 100 : 4, 'pass-turn'),
    plain(inPhase(show, 'toss-up-unwon', 'bonus-time-up', 'everyone-time-up') ? 150 : 0.5, 'reveal-puzzle'),
    plain(80, 'play-wild'),
    plain(3, 'show-hint'),
    plain(100, 'replay-missed'),
    plain(100, 'play-video'),
    [200, () => ({ type: 'answer-offer', accept: chance.below(3) > 0 })],
    [200, () => ({ type: 'choose-category', index: chance.below(3) })],
    plain(50, 'skip-bonus-spin'),
    [20, () => ({ type: 'start-countdown', seconds: 1 + chance.below(600) })],
    [20, () => ({ type: 'award-prize', seatId: seatId(), name: pick([null, 'Fudge'], chance), value: 500 })],
    [15, () => ({ type: 'name-winner', seatId: seatId() })],
    [2, () => ({ type: 'turn-tile', index: hidden.length > 0 ? pick(hidden, chance).index : 0 })],
  ]
}

function overrides(show: Show, chance: Chance): Option[] {
  const seatId = () => pick(show.seats, chance).id
  const tokenIds = show.seats.flatMap(({ tokens }) => tokens.map(({ id }) => id))
  const best = Math.max(...show.seats.map(({ total }) => total))
  const bonusIsNext = show.setup.rundown[show.segment + 1]?.kind === 'bonus'
  const newName = () => `Guest ${chance.below(100)}`

  return [
    [0.4, () => ({ type: 'skip' })],
    [inPhase(show, 'finale') ? 20 : 0.2, () => ({ type: 'jump', segment: chance.below(show.setup.rundown.length) })],
    [inPhase(show, 'bonus-opened') ? 100 : 0.05, () => ({ type: 'end-show' })],
    [isUnsolved(show) ? 1 : 0, () => ({ type: 'swap-puzzle' })],
    [0.7, () => ({ type: 'call-final-spin' })],
    [2, () => ({ type: 'give-token', seatId: seatId(), kind: pick(TOKENS, chance) })],
    [
      tokenIds.length > 0 ? 1 : 0,
      () => ({ type: 'take-token', tokenId: pick(tokenIds, chance), backOnWheel: chance.below(2) === 0 }),
    ],
    [show.takenSpots.length > 0 ? 1 : 0, () => ({ type: 'return-token', spot: pick(show.takenSpots, chance) })],
    [0.5, () => ({ type: 'correct-seat', seatId: seatId(), name: newName() })],
    [0.5, () => ({ type: 'correct-seat', seatId: seatId(), total: 50 * chance.below(200) })],
    [1, () => ({ type: 'correct-seat', seatId: seatId(), roundMoney: 50 * chance.below(100) })],
    // Ties hardly ever come about by themselves.
    [bonusIsNext ? 150 : 0.2, () => ({ type: 'correct-seat', seatId: seatId(), total: best })],
    [2, () => ({ type: 'set-turn', seatId: seatId() })],
    [1, () => ({ type: 'add-seat', name: newName() })],
    [1, () => ({ type: 'remove-seat', seatId: seatId() })],
    [1, () => ({ type: 'swap-seats', seatIds: [seatId(), seatId()], names: [newName(), newName()] })],
  ]
}

/**
 * Something that the rules allow now, and most often something that moves the show on. There always is one: from
 * the finale it soon jumps back, so a caller that wants a single show stops there.
 */
export function randomInput(show: Show, chance: Chance): Input {
  const options = [...ordinarySteps(show, chance), ...overrides(show, chance), ...teamSteps(show, chance)]
    .filter(([weight]) => weight > 0)
    .map(([weight, make]) => ({ tickets: Math.round(weight * 100), make }))
  // Drawing until one is allowed asks the rules far less often than sifting them all first.
  while (options.length > 0) {
    let ticket = chance.below(options.reduce((sum, { tickets }) => sum + tickets, 0))
    const [drawn] = options.splice(
      options.findIndex(({ tickets }) => (ticket -= tickets) < 0),
      1,
    )
    const input = drawn.make()
    if (whyNot(show, input) === null) return input
  }
  throw new Error(`Nothing is allowed in the phase "${show.phase.name}".`)
}
