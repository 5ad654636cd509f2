import type { Face } from '@shared/vocabulary'
import { forgiveMiss, vowelPriceOf } from '../../core/helps'
import { openJudge } from '../../core/judge'
import { NOT_NOW, refuse } from '../../core/refusals'
import { current, heldToken } from '../../core/seats'
import { inPhase, playOf, type Phase, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { hasHidden, letterRefusal, turnLetter } from '../../core/tiles'
import { loseTokens } from '../../core/tokens'
import { beginTurn, goBankrupt, passTurn } from '../../core/turns'
import { isVowel } from '../../puzzle/alphabet'
import { expressOffer } from '../../wedges/express'
import type { Landing } from '../../wedges/wedge-kind'
import { offerIn, WEDGES } from '../../wedges/wheel'

export function isFreePlay(phase: Phase): boolean {
  return phase.name === 'landed' && WEDGES[phase.face.kind].isFree === true
}

/** Whether they may buy a vowel or solve, rather than owing a consonant. */
export function mayChoose(show: Show): boolean {
  const { phase, setup } = show
  if (phase.name === 'choosing' || phase.name === 'express' || isFreePlay(phase)) return true
  if (phase.name === 'landed' && setup.rules.afterLanding === 'anything') return true
  // Tiles turned by hand can leave no consonant to owe.
  return (phase.name === 'landed' || phase.name === 'wild') && !hasHidden(show, 'consonants')
}

/** They keep what they spun, or stay on the Express. */
function tryAgain(step: Step, phase: Phase): void {
  if (phase.name === 'landed' || phase.name === 'wild' || phase.name === 'express') step.enter(phase)
  else beginTurn(step)
}

/** What a missed letter or a wrong solve costs in the phase where it was tried. */
export function miss(step: Step, phase: Phase): void {
  if (isFreePlay(phase)) beginTurn(step)
  else if (forgiveMiss(step)) tryAgain(step, phase)
  else if (phase.name === 'express') goBankrupt(step)
  else passTurn(step)
}

export function callLetter(show: Show, letter: string): Ruling {
  if (!inPhase(show, 'choosing', 'landed', 'wild', 'express')) return NOT_NOW
  return letterRefusal(show, letter) ?? (isVowel(letter, show.setup.alphabet) ? buyVowel : callConsonant)(show, letter)
}

function buyVowel(show: Show, vowel: string): Ruling {
  const { phase } = show
  const price = isFreePlay(phase) ? 0 : vowelPriceOf(show)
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

function rewardHit(step: Step, landing: Landing, earned: number): void {
  const wedge = WEDGES[landing.face.kind]
  if (wedge.hit) wedge.hit(step, landing, earned)
  else step.enter({ name: 'choosing', wildValue: landing.face.value })
}

export function answerOffer({ phase, setup }: Show, accept: boolean): Ruling {
  const offer = offerIn(phase)
  if (!offer) return NOT_NOW
  if (accept) return (step) => offer.accept(step, phase)
  return (step) => step.enter({ name: 'choosing', wildValue: offer.face(setup.rules).value })
}

/** The wedge that the next consonant is played for. */
export function wedgeInPlay(show: Show): Face | null {
  const { phase, setup } = show
  const { finalSpin } = playOf(show, 'round')
  if (phase.name === 'settled') return null
  if (finalSpin) return finalSpin.value === null ? null : { kind: 'cash', value: finalSpin.value }
  const turn = phase.name === 'judging' ? phase.back : phase
  if (turn.name === 'landed') return turn.face
  if (turn.name === 'wild') return { kind: 'wild', value: turn.value }
  return (turn.name === 'express' ? expressOffer : offerIn(turn))?.face(setup.rules) ?? null
}

export function playWild(show: Show): Ruling {
  const { phase } = show
  if (phase.name === 'settled') return refuse('no-round')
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

export function solve(show: Show): Ruling {
  if (mayChoose(show) || inPhase(show, 'final-solve')) return (step) => openJudge(step, current(show).id)
  return inPhase(show, 'landed', 'wild') ? refuse('consonant-first') : NOT_NOW
}
