import { isWheelToken, type Face } from '@shared/vocabulary'
import { notNow, refuse } from '../core/refusals'
import { current, heldToken } from '../core/seats'
import { spotAt, wedgesOf } from '../core/spots'
import type { Phase, Show } from '../core/state'
import type { Ruling, Step } from '../core/step'
import { hasHidden, letterRefusal, turnLetter } from '../core/tiles'
import { gainToken, loseTokens } from '../core/tokens'
import { beginTurn, goBankrupt, passTurn } from '../core/turns'
import { isVowel } from '../puzzle/alphabet'
import { facesOf } from '../wedges/wheel'

export function land(step: Step, face: Face, position: number | null): void {
  if (face.kind === 'bankrupt') return goBankrupt(step)
  if (face.kind !== 'lose-turn') return step.enter({ name: 'landed', face, position })
  step.emit({ type: 'lost-turn', seatId: current(step.show).id })
  passTurn(step)
}

function isFreePlay(phase: Phase): boolean {
  return phase.name === 'landed' && phase.face.kind === 'free-play'
}

/** Whether they may buy a vowel or solve, rather than owing a consonant. */
export function mayChoose(show: Show): boolean {
  const { phase, setup } = show
  if (phase.name === 'choosing' || phase.name === 'express' || isFreePlay(phase)) return true
  if (phase.name === 'landed' && setup.rules.afterLanding === 'anything') return true
  // Tiles turned by hand can leave no consonant to owe.
  return (phase.name === 'landed' || phase.name === 'wild') && !hasHidden(show, 'consonants')
}

/** What a missed letter or a wrong solve costs in the phase where it was tried. */
export function miss(step: Step, phase: Phase): void {
  if (isFreePlay(phase)) beginTurn(step)
  else if (phase.name === 'express') goBankrupt(step)
  else passTurn(step)
}

export function callLetter(show: Show, letter: string): Ruling {
  const { name } = show.phase
  if (name !== 'choosing' && name !== 'landed' && name !== 'wild' && name !== 'express') return notNow(show)
  return letterRefusal(show, letter) ?? (isVowel(letter, show.setup.alphabet) ? buyVowel : callConsonant)(show, letter)
}

function buyVowel(show: Show, vowel: string): Ruling {
  const { phase } = show
  const price = isFreePlay(phase) ? 0 : show.setup.rules.vowelPrice
  if (!mayChoose(show)) return refuse('consonant-first')
  if (current(show).roundMoney < price) return refuse('cannot-afford-vowel')

  return (step) => {
    step.pay(current(show).id, 'roundMoney', -price, 'vowel')
    if (turnLetter(step, vowel, 0).hits === 0) miss(step, phase)
    else if (phase.name !== 'express') beginTurn(step)
  }
}

function callConsonant(show: Show, consonant: string): Ruling {
  const { phase } = show
  if (phase.name === 'choosing') return refuse('spin-first')
  const each = wedgeInPlay(show)?.value ?? 0

  return (step) => {
    const { hits } = turnLetter(step, consonant, each)
    if (hits === 0) miss(step, phase)
    else if (phase.name === 'wild') beginTurn(step)
    else if (phase.name === 'landed') rewardHit(step, phase, hits * each)
  }
}

function rewardHit(step: Step, { face, position }: Phase & { name: 'landed' }, earned: number): void {
  const { show } = step
  const { kind, value } = face
  if (kind === 'mystery') return step.enter({ name: 'mystery-offer', position, earned })
  if (kind === 'express') return step.enter({ name: 'express-offer' })

  // The host may have given the token away since the spin.
  const takesToken = isWheelToken(kind) && position !== null && facesOf(show)[position]?.kind === kind
  if (takesToken) {
    gainToken(step, current(show).id, { kind, spot: spotAt(wedgesOf(show), position, kind), kept: false }, 'wedge')
  }
  const atOnceBonus = takesToken && kind === 'wild' ? show.setup.rules.wildAtOnceBonus : 0
  step.enter({ name: 'choosing', wildValue: value + atOnceBonus })
}

/** The wedge that the next consonant is played for. */
export function wedgeInPlay({ phase, play, setup }: Show): Face | null {
  if (play?.kind !== 'round' || phase.name === 'settled') return null
  if (play.finalSpin) return play.finalSpin.value === null ? null : { kind: 'cash', value: play.finalSpin.value }
  const turn = phase.name === 'judging' ? phase.back : phase
  if (turn.name === 'landed') return turn.face
  if (turn.name === 'wild') return { kind: 'wild', value: turn.value }
  if (turn.name === 'mystery-offer') return { kind: 'mystery', value: setup.rules.mysteryValue }
  if (turn.name === 'express' || turn.name === 'express-offer')
    return { kind: 'express', value: setup.rules.expressValue }
  return null
}

export function playWild(show: Show): Ruling {
  const { phase, play } = show
  if (play?.kind !== 'round' || phase.name === 'settled') return refuse('no-round')
  const seat = current(show)
  const wild = heldToken(seat, 'wild')
  if (!wild) return refuse('no-wild')
  if (phase.name !== 'choosing' || phase.wildValue === null) return refuse('wild-needs-hit')
  if (!hasHidden(show, 'consonants')) return refuse('no-consonants')
  const value = phase.wildValue

  return (step) => {
    step.emit({ type: 'wild-played', seatId: seat.id, value })
    loseTokens(step, seat.id, 'play', ({ id }) => id === wild.id)
    step.enter({ name: 'wild', value })
  }
}
