import { drawPuzzle, tileOrderOf } from '../../core/draw'
import { guestScoresOf, MOST_POINTS, scoreGuests } from '../../core/guesses'
import { NOT_NOW } from '../../core/refusals'
import { inPhase, playOf, type Show } from '../../core/state'
import type { Ruling, Step } from '../../core/step'
import { revealAnswer, turnNextInOrder } from '../../core/tiles'
import { hiddenCells } from '../../puzzle/puzzle'

const TILE_MS = 2000
const LOCK_IN_MS = 10_000

export function loadEveryone(step: Step, value: number): void {
  const puzzle = drawPuzzle(step, 'everyone')
  step.emit({ type: 'everyone-loaded', puzzle, value, order: tileOrderOf(puzzle, step) })
  step.enter({ name: 'loaded' })
}

export function isDownToAQuarter(show: Show): boolean {
  const { puzzle, order } = playOf(show, 'everyone')
  return hiddenCells(puzzle).length <= Math.ceil(order.length / 4)
}

export function startNextClock(step: Step): void {
  if (isDownToAQuarter(step.show)) step.startClock('last-call', LOCK_IN_MS)
  else step.startClock('tile', TILE_MS)
}

export function startTiles(show: Show): Ruling {
  if (!inPhase(show, 'everyone-ready')) return NOT_NOW
  return (step) => {
    step.enter({ name: 'everyone-running' })
    startNextClock(step)
  }
}

export function turnNextTile(step: Step): void {
  turnNextInOrder(step)
  startNextClock(step)
}

/** Each seat earns by its guests' mean points. The best is paid first, so the board names it first. */
export function showAnswer(step: Step): void {
  revealAnswer(step)
  scoreGuests(step)
  const { show, sources } = step
  const points = new Map(guestScoresOf(show)?.map((score) => [score.guestId, score.points]))
  const guessers = sources.guessers?.() ?? []
  const earnings = show.seats.map(({ id }) => {
    const own = guessers.filter(({ seatId }) => seatId === id)
    const sum = own.reduce((total, guest) => total + (points.get(guest.id) ?? 0), 0)
    return { id, amount: sum && Math.round((playOf(show, 'everyone').value * sum) / (own.length * MOST_POINTS)) }
  })
  for (const { id, amount } of earnings.sort((a, b) => b.amount - a.amount)) step.pay(id, 'total', amount, 'everyone')
}
