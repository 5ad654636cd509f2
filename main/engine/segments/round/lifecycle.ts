import type { Starter } from '@shared/show-parts'
import type { SeatId } from '@shared/vocabulary'
import { pick } from '../../core/chance'
import { drawPuzzle } from '../../core/draw'
import { current, findSeat, nextSeat, seatsAfter } from '../../core/seats'
import { positionsOf, spotKind, wedgesOf } from '../../core/spots'
import { playOf, segmentOf, type Show } from '../../core/state'
import type { Step } from '../../core/step'
import { turnAllTiles } from '../../core/tiles'
import { loseTokens, returnSpots, settleTokens } from '../../core/tokens'

function starterOf(show: Show, startedBy: Starter): SeatId {
  const earlier = show.setup.rundown.slice(0, show.segment)
  if (startedBy !== 'next-seat') {
    const tossUp =
      startedBy === 'last-toss-up' ? earlier.findLast(({ kind }) => kind === 'toss-up')?.id : startedBy.winnerOf
    const winner = findSeat(show, show.tossUpWinners[tossUp ?? ''])
    if (winner) return winner.id
  }
  const lastStarter = earlier.map(({ id }) => show.starters[id]).findLast((starter) => starter !== undefined)
  return nextSeat(show, lastStarter ?? -1)
}

export function loadRound(step: Step, sameStarter?: SeatId): void {
  const { show } = step
  const segment = segmentOf(show)
  if (segment.kind !== 'round') throw new Error(`"${segment.name}" is not a round.`)
  if (!show.carWon) returnSpots(step, (spot) => spotKind(spot) === 'half-car')

  const mysteries = positionsOf(wedgesOf(show, segment.wheel), 'mystery')
  step.emit({
    type: 'round-loaded',
    puzzle: drawPuzzle(step, 'round'),
    wheel: segment.wheel,
    // This gives the same starter, or the next seat if they have left.
    starter: sameStarter === undefined ? starterOf(show, segment.startedBy) : nextSeat(show, sameStarter - 1),
    mysteryPrizeAt: mysteries.length > 0 ? pick(mysteries, step.deal('mystery')) : null,
    finalSpin: segment.finalSpin,
  })
  step.enter({ name: 'loaded' })
}

function clearRoundMoney(step: Step): void {
  for (const seat of step.show.seats) step.pay(seat.id, 'roundMoney', -seat.roundMoney, 'round-over')
}

export function winRound(step: Step): void {
  const { solverMinimum, placePrizes } = step.show.setup.rules
  const solver = current(step.show)
  const amount = Math.max(solver.roundMoney, solverMinimum)
  const runnersUp = seatsAfter(step.show, solver.id)
    .filter(({ id }) => id !== solver.id)
    .sort((a, b) => b.roundMoney - a.roundMoney)

  turnAllTiles(step)
  step.emit({ type: 'solved', seatId: solver.id, amount })
  step.pay(solver.id, 'total', amount, 'solved')
  runnersUp.forEach(({ id }, rank) => step.pay(id, 'total', placePrizes[rank] ?? 0, 'runner-up'))
  clearRoundMoney(step)
  for (const { id } of step.show.seats) settleTokens(step, id, id === solver.id)
  step.enter({ name: 'settled', winner: solver.id })
}

/** Round money is void, this round's tokens go back on the wheel, and nobody is paid. */
export function voidRound(step: Step): void {
  const { spotsTaken } = playOf(step.show, 'round')
  clearRoundMoney(step)
  for (const { id } of step.show.seats) loseTokens(step, id, 'round-over', ({ kept }) => !kept)
  returnSpots(step, (spot) => {
    const retired = step.show.carWon && spotKind(spot) === 'half-car'
    return spotsTaken.includes(spot) && !retired
  })
}
