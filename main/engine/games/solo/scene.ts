import type { Tile } from '@shared/board-parts'
import type { SoloRound, SoloScene, SoloVerdict } from '@shared/solo'
import { tally } from '@shared/tally'
import { REMAINING_NOTICES } from '../../core/wording'
import { cellsOf, hiddenCells, isHidden, whatRemains } from '../../puzzle/puzzle'
import { timesShown, type Money } from './letters'
import { mistakesIn } from './solution'
import { isPlaying, valueAt, VOWEL_PRICE, VOWELS_A_ROUND, WHEEL, type Round, type Solo } from './state'

// Every view is built field by field, so a secret that is added to the state stays out of it.

const RECORDS = { round: 'Your best round yet', run: 'Your best run yet' }

function tilesOf({ puzzle, phase }: Round): Tile[] {
  return cellsOf(puzzle).map((cell) =>
    phase.name !== 'over' && isHidden(puzzle, cell)
      ? { index: cell.index, shown: false }
      : { index: cell.index, shown: true, character: cell.character },
  )
}

/** The answer with the player's letters in its hidden tiles. */
function asGuessed({ puzzle }: Round, guess: string[]): string {
  const [cells, letters] = [cellsOf(puzzle), [...guess]]
  return puzzle.answer.replace(/\S/gu, (character) => {
    const cell = cells.shift()
    return (cell && isHidden(puzzle, cell) && letters.shift()) || character
  })
}

function verdictOf({ run }: Solo, round: Round, money: Money): SoloVerdict | null {
  const { phase, guess } = round
  if (phase.name !== 'over') return null
  if (phase.ending === 'solved') {
    const praise = run.rounds > 1 ? `${run.rounds} in a row` : 'That is the answer'
    const headline = round.money > 0 ? `Solved! +${money(round.money)}` : 'Solved!'
    return { won: true, headline, remark: phase.record ? RECORDS[phase.record] : praise, mistakes: [] }
  }
  if (phase.ending === 'given-up' || !guess)
    return { won: false, headline: 'That one got away', remark: 'Here is the answer', mistakes: [] }
  const remark = `You said ${asGuessed(round, guess)}`
  return { won: false, headline: 'Not this time', remark, mistakes: mistakesIn(round, guess) }
}

function roundViewOf(solo: Solo, round: Round, money: Money): SoloRound {
  const { puzzle, alphabet, phase, guess } = round
  const isOn = isPlaying(round)
  const pencilled = hiddenCells(puzzle).map(({ index }, place) => ({ index, letter: guess?.[place] ?? null }))
  return {
    heading: solo.run.rounds > 1 ? `Solo · ${solo.run.rounds} in a row` : 'Solo',
    category: puzzle.category,
    notice: isOn ? REMAINING_NOTICES[whatRemains(puzzle, alphabet)] : null,
    letters: [...alphabet.letters].map((letter) => ({ letter, called: puzzle.called.includes(letter) })),
    missed: puzzle.called.filter((letter) => timesShown(round, letter) === 0),
    wedge: phase.name === 'calling' ? { kind: 'cash', value: valueAt(solo.stop) } : null,
    money: round.money,
    turns: round.turns,
    turnsLeft: round.turnsLeft,
    vowels: VOWELS_A_ROUND,
    vowelsLeft: round.vowelsLeft,
    pencilled: isOn && guess ? pencilled : null,
    verdict: verdictOf(solo, round, money),
  }
}

function stepsOf({ turns }: Solo, money: Money): SoloScene['steps'] {
  return [
    { heading: 'Spin', text: `You have ${tally(turns, 'turn')}. A consonant pays the wedge for each tile.` },
    { heading: 'Buy', text: `Up to ${VOWELS_A_ROUND} vowels, at ${money(VOWEL_PRICE)} each. They use no turn.` },
    { heading: 'Solve', text: "You have one attempt. Get it right to bank the round's money." },
  ]
}

export function sceneOf(solo: Solo, money: Money): SoloScene {
  const { round } = solo
  return {
    kind: 'solo',
    round: round && roundViewOf(solo, round, money),
    tiles: round ? tilesOf(round) : [],
    wheel: {
      wedges: WHEEL.map((value) => ({ kind: 'cash', value })),
      stop: solo.stop,
      spinningFrom: round?.phase.name === 'spinning' ? round.phase.from : null,
    },
    steps: stepsOf(solo, money),
    total: solo.total,
    bestRound: solo.bestRounds[0]?.money ?? 0,
    bestRun: solo.bestRun,
  }
}
