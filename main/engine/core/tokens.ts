import type { Prize } from '@shared/show-parts'
import { NAMES, type SeatId, type TokenKind } from '@shared/vocabulary'
import { pick } from './chance'
import { scoreOf } from './prizes'
import { findSeat, seatOf } from './seats'
import { fullSpots } from './spots'
import { playOf, type Spot, type Token } from './state'
import type { Step } from './step'

function prizeFor(step: Step, kind: TokenKind): Prize {
  const { prizes, cars, rules } = step.show.setup
  if (kind !== 'prize' && kind !== 'car') return { name: NAMES[kind], value: kind === 'gift' ? rules.giftValue : 0 }
  const prize = pick(kind === 'car' ? cars : prizes, step.deal(`token ${step.show.tokensMade}`))
  return { name: prize.name, value: scoreOf(step.show, prize) }
}

export function gainToken(
  step: Step,
  seatId: SeatId,
  { kind, spot, kept }: { kind: TokenKind; spot: Spot | null; kept: boolean },
  cause: 'wedge' | 'halves' | 'host',
): void {
  const token: Token = { id: step.show.tokensMade, kind, ...prizeFor(step, kind), spot, kept }
  step.emit({ type: 'token-gained', seatId, token, cause })
  if (kept) step.pay(seatId, 'total', token.value, 'token')
  const emptied = kind === 'car' ? fullSpots(step.show, 'half-car') : spot ? [spot] : []
  for (const taken of emptied) step.emit({ type: 'spot-taken', spot: taken })
}

export function loseTokens(
  step: Step,
  seatId: SeatId,
  cause: 'play' | 'round-over',
  which: (token: Token) => boolean,
): void {
  for (const token of seatOf(step.show, seatId).tokens.filter(which)) {
    step.emit({ type: 'token-lost', seatId, token, cause })
  }
}

export function returnSpots(step: Step, which: (spot: Spot) => boolean): void {
  for (const spot of step.show.takenSpots.filter(which)) step.emit({ type: 'spot-returned', spot })
}

/** At the end of a solved round: this round's tokens are kept or lost, and two halves make a car. */
export function settleTokens(step: Step, seatId: SeatId, isSolver: boolean): void {
  const { keptByAnyone } = step.show.setup.rules
  const held = (): Token[] => seatOf(step.show, seatId).tokens
  loseTokens(step, seatId, 'round-over', ({ kept, kind }) => !kept && !isSolver && !keptByAnyone.includes(kind))
  for (const token of held().filter(({ kept }) => !kept)) {
    step.emit({ type: 'token-kept', seatId, token })
    step.pay(seatId, 'total', token.value, 'token')
  }

  const halves = held().filter(({ kind }) => kind === 'half-car')
  for (; halves.length >= 2; halves.splice(0, 2)) {
    loseTokens(step, seatId, 'round-over', ({ id }) => id === halves[0]?.id || id === halves[1]?.id)
    gainToken(step, seatId, { kind: 'car', spot: null, kept: true }, 'halves')
  }
}

/** For a swap: the kept tokens that were lost to the old puzzle come back. */
export function restoreForfeits(step: Step): void {
  for (const { seatId, token } of playOf(step.show).forfeits) {
    if (findSeat(step.show, seatId)) step.emit({ type: 'token-gained', seatId, token, cause: 'swap' })
  }
}
