import type { Cue } from '@shared/board-view'
import type { Refusal } from '@shared/commands'
import type { SoloMove } from '@shared/solo-commands'
import { WHEEL, type Round, type Solo } from '@shared/solo-state'
import { produce } from 'immer'
import { pick } from '../../core/chance'
import type { Money } from '../../core/wording'
import { callLetter, refuse } from './letters'
import { resetTotal, settle, undoReset } from './scores'
import { setGuess, submit, typeKey } from './solution'
import { isCommitted, isPlaying, mustSolve, roundOf, VOWELS_A_ROUND, type Ruling, type Sources } from './state'

function deal(solo: Solo, { draw, chance }: Sources): Cue[] {
  const { puzzle, alphabet } = draw(chance)
  const round: Round = {
    puzzle: { category: puzzle.category, answer: puzzle.answer, rows: puzzle.rows, turned: [], called: [] },
    alphabet,
    phase: { name: 'choosing' },
    turns: solo.turns,
    turnsLeft: solo.turns,
    vowelsLeft: VOWELS_A_ROUND,
    money: 0,
    guess: null,
  }
  solo.round = mustSolve(round) ? { ...round, guess: [] } : round
  solo.draws++
  return [{ kind: 'new-puzzle' }]
}

/** The stop is decided now, but takes effect only when the wheel lands. */
function spin(solo: Solo, { chance }: Sources): Cue[] {
  const round = roundOf(solo)
  round.turnsLeft--
  round.phase = { name: 'spinning', from: solo.stop }
  solo.stop = { position: chance.below(WHEEL.length), third: pick([0, 1, 2] as const, chance) }
  solo.draws++
  return [{ kind: 'spin' }]
}

function land(solo: Solo): Cue[] {
  const round = roundOf(solo)
  if (round.phase.name !== 'spinning') return []
  round.phase = { name: 'calling' }
  return [{ kind: 'landed' }]
}

function openSolution(solo: Solo): Cue[] {
  roundOf(solo).guess = []
  return land(solo)
}

function setTurns(solo: Solo, turns: number): Cue[] {
  solo.turns = turns
  if (isPlaying(solo.round) && !isCommitted(solo.round)) solo.round.turns = solo.round.turnsLeft = turns
  return []
}

function choosePack(solo: Solo, packId: string): Cue[] {
  if (packId === solo.packId) return []
  solo.packId = packId
  if (isCommitted(solo.round)) return []
  solo.round = null
  return [{ kind: 'cut' }]
}

function whileSolving(round: Round, guess: string[], move: SoloMove): Ruling {
  if (move.type === 'key') return typeKey(round, guess, move.key)
  if (move.type === 'submit') return submit(round, guess)
  if (move.type === 'erase')
    return guess.length > 0 ? setGuess(guess.slice(0, -1)) : refuse('empty', 'There is nothing to erase.')
  if (mustSolve(round))
    return refuse('must-solve', `No ${round.turnsLeft === 0 ? 'turns' : 'consonants'} are left, so you must solve.`)
  return move.type === 'close-solution' ? setGuess(null) : refuse('solving', 'Finish your solution, or go back.')
}

function whilePlaying(round: Round, move: SoloMove, money: Money): Ruling {
  const { name } = round.phase
  if (move.type === 'key') return callLetter(round, move.key, money)
  if (move.type === 'open-solution') return openSolution
  if (move.type === 'land') return name === 'spinning' ? land : refuse('not-spinning', 'The wheel is not spinning.')
  if (move.type !== 'spin') return refuse('not-solving', 'You are not typing a solution.')
  if (name === 'spinning') return refuse('spinning', 'Wait for the wheel to stop.')
  return name === 'calling' ? refuse('call-first', 'You have spun. Call a consonant first.') : spin
}

// prettier-ignore
function rule({ round, total, cleared }: Solo, move: SoloMove, money: Money): Ruling {
  switch (move.type) {
    case 'set-turns': return (solo) => setTurns(solo, move.turns)
    case 'choose-pack': return (solo) => choosePack(solo, move.packId)
    case 'reset-total': return total > 0 ? resetTotal : refuse('nothing', `The total is ${money(0)} already.`)
    case 'undo-reset': return cleared === null ? refuse('nothing', 'There is no reset to undo.') : undoReset
    case 'deal': return isPlaying(round) ? refuse('playing', 'Solve this puzzle, or give it up.') : deal
  }
  if (!isPlaying(round)) return refuse('no-round', `Press Space for ${round ? 'the next' : 'a'} puzzle.`)
  if (move.type === 'give-up') return (solo, { today }) => settle(solo, 'given-up', today)
  return round.guess ? whileSolving(round, round.guess, move) : whilePlaying(round, move, money)
}

export function whyNot(solo: Solo, move: SoloMove, money: Money): Refusal | null {
  const ruling = rule(solo, move, money)
  return typeof ruling === 'function' ? null : ruling
}

export function decide(
  solo: Solo,
  move: SoloMove,
  sources: Sources,
  money: Money,
): Refusal | { solo: Solo; cues: Cue[] } {
  const ruling = rule(solo, move, money)
  if (typeof ruling !== 'function') return ruling
  let cues: Cue[] = []
  const next = produce(solo, (draft) => void (cues = ruling(draft, sources)))
  return { solo: next, cues }
}
