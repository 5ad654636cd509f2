import type { Tile } from '@shared/board-parts'
import type { Translator } from '@shared/messages'
import type { SoloRound, SoloScene, SoloVerdict } from '@shared/solo'
import { WHEEL, type Round, type Solo } from '@shared/solo-state'
import { letterLine, remainingNotice, sentences } from '../../core/wording'
import { isVowel } from '../../puzzle/alphabet'
import { cellsOf, hiddenCells, isHidden, whatRemains } from '../../puzzle/puzzle'
import { timesShown } from './letters'
import { mistakesIn } from './solution'
import { isCommitted, isPlaying, mustSolve, valueAt, VOWEL_PRICE, VOWELS_A_ROUND } from './state'

// Every view is built field by field, so a secret that is added to the state stays out of it.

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

function verdictOf({ run }: Solo, round: Round, t: Translator): SoloVerdict | null {
  const { phase, guess } = round
  if (phase.name !== 'over') return null
  if (phase.ending === 'solved') {
    const praise = run.rounds > 1 ? t('solo.in-a-row', { count: run.rounds }) : t('solo.right')
    const headline = sentences(t('solo.solved'), round.money > 0 && `+${t.money(round.money)}`)
    return { won: true, headline, remark: phase.record ? t(`solo.record-${phase.record}`) : praise, mistakes: [] }
  }
  if (phase.ending === 'given-up' || !guess)
    return { won: false, headline: t('solo.given-up'), remark: t('solo.answer'), mistakes: [] }
  const remark = t('solo.guess', { guess: asGuessed(round, guess) })
  return { won: false, headline: t('solo.wrong'), remark, mistakes: mistakesIn(round, guess) }
}

function roundViewOf(solo: Solo, round: Round, t: Translator): SoloRound {
  const { puzzle, alphabet, phase, guess } = round
  const isOn = isPlaying(round)
  const pencilled = hiddenCells(puzzle).map(({ index }, place) => ({ index, letter: guess?.[place] ?? null }))
  return {
    heading: t('solo.name') + (solo.run.rounds > 1 ? ` · ${t('solo.in-a-row', { count: solo.run.rounds })}` : ''),
    category: puzzle.category,
    notice: isOn ? remainingNotice(whatRemains(puzzle, alphabet), t) : null,
    letters: [...alphabet.letters].map((letter) => ({ letter, called: puzzle.called.includes(letter) })),
    missed: puzzle.called.filter((letter) => timesShown(round, letter) === 0),
    wedge: phase.name === 'calling' ? { kind: 'cash', value: valueAt(solo.stop) } : null,
    money: round.money,
    turns: round.turns,
    turnsLeft: round.turnsLeft,
    vowels: VOWELS_A_ROUND,
    vowelsLeft: round.vowelsLeft,
    pencilled: isOn && guess ? pencilled : null,
    verdict: verdictOf(solo, round, t),
  }
}

function stepsOf({ turns }: Solo, t: Translator): SoloScene['steps'] {
  return [
    { heading: t('solo.spin'), text: t('solo.spin-rule', { count: turns }) },
    { heading: t('solo.buy'), text: t('solo.buy-rule', { count: VOWELS_A_ROUND, amount: t.money(VOWEL_PRICE) }) },
    { heading: t('solo.solve'), text: t('solo.solve-rule') },
  ]
}

export function sceneOf(solo: Solo, t: Translator): SoloScene {
  const { round } = solo
  return {
    kind: 'solo',
    round: round && roundViewOf(solo, round, t),
    tiles: round ? tilesOf(round) : [],
    wheel: {
      wedges: WHEEL.map((value) => ({ kind: 'cash', value })),
      stop: solo.stop,
      spinningFrom: round?.phase.name === 'spinning' ? round.phase.from : null,
    },
    steps: stepsOf(solo, t),
    total: solo.total,
    bestRound: solo.bestRounds[0]?.money ?? 0,
    bestRun: solo.bestRun,
  }
}

function lastLetter({ stop }: Solo, round: Round, t: Translator): string | null {
  const letter = round.puzzle.called.at(-1)
  if (letter === undefined) return null
  const count = timesShown(round, letter)
  if (!isVowel(letter, round.alphabet)) return letterLine(letter, count, valueAt(stop), t)
  return sentences(t('solo.vowel', { amount: t.money(VOWEL_PRICE) }), letterLine(letter, count, 0, t))
}

function ending({ money }: Round, isSolved: boolean, t: Translator): string {
  if (money === 0) return t(isSolved ? 'solo.no-money' : 'solo.safe')
  return t(isSolved ? 'solo.banked' : 'solo.lost', { amount: t.money(money) })
}

/** What just happened, for the line on the stage. */
export function lineOf(solo: Solo, t: Translator): string {
  const { round } = solo
  if (!round) return t('solo.about')
  const { phase } = round
  if (phase.name === 'over') return ending(round, phase.ending === 'solved', t)
  if (phase.name === 'spinning') return t('line.spinning')

  const last = lastLetter(solo, round, t)
  if (mustSolve(round)) return sentences(last, t(round.turnsLeft === 0 ? 'solo.no-turns' : 'solo.no-consonants'))
  if (round.guess) return t('solo.solving')
  if (phase.name === 'calling') return t('line.wedge.cash', { amount: t.money(valueAt(solo.stop)) })
  return isCommitted(round) && last ? last : t('solo.new-puzzle')
}
