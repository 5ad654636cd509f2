import { notNow, refuse } from '../core/refusals'
import { findSeat } from '../core/seats'
import { inPhase, isPuzzleOnBoard, isUnsolved, playOf, segmentOf, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { declareRemaining, turnAllTiles, turnTiles } from '../core/tiles'
import { beginTurn } from '../core/turns'
import { hiddenCells } from '../puzzle/puzzle'
import { swapBonusPuzzle } from './bonus'
import { loadRound, voidRound } from './round-lifecycle'
import { loadTossUp, windTossUpClock } from './toss-up'

export function showPuzzle(show: Show): Ruling {
  if (!inPhase(show, 'loaded')) return notNow(show)
  const { kind } = playOf(show)

  return (step) => {
    step.emit({ type: 'puzzle-shown' })
    if (kind !== 'round') return step.enter({ name: kind === 'bonus' ? 'bonus-shown' : 'toss-up-ready' })
    declareRemaining(step)
    beginTurn(step)
  }
}

export function revealPuzzle(show: Show): Ruling {
  if (!isPuzzleOnBoard(show) || !isUnsolved(show)) return refuse('no-puzzle')
  const { kind } = playOf(show)

  return (step) => {
    if (kind === 'round') voidRound(step)
    turnAllTiles(step)
    step.emit({ type: 'answer-revealed' })
    step.enter(kind === 'bonus' ? { name: 'bonus-answered', solved: false } : { name: 'settled', winner: null })
  }
}

export function turnTile(show: Show, index: number): Ruling {
  if (!isPuzzleOnBoard(show) || !isUnsolved(show)) return refuse('no-puzzle')
  const { kind, puzzle } = playOf(show)
  const hidden = hiddenCells(puzzle)
  if (!hidden.some((cell) => cell.index === index)) return refuse('tile-is-up')

  return (step) => {
    turnTiles(step, [index], 'hand')
    if (kind === 'round') declareRemaining(step)
    if (hidden.length > 1) return
    if (inPhase(show, 'final-letter')) beginTurn(step)
    if (inPhase(show, 'toss-up-running')) windTossUpClock(step)
  }
}

/** The round starts again on another puzzle, loaded in private. */
export function swapPuzzle(show: Show): Ruling {
  if (!isUnsolved(show)) return refuse('no-puzzle')
  if (inPhase(show, 'spinning')) return notNow(show)
  const play = playOf(show)

  return (step) => {
    if (play.kind === 'toss-up') return loadTossUp(step, play.value, play.tied)
    if (play.kind === 'round') voidRound(step)
    for (const { seatId, token } of play.forfeits) {
      if (findSeat(show, seatId)) step.emit({ type: 'token-gained', seatId, token, cause: 'swap' })
    }
    if (play.kind === 'round') loadRound(step, show.starters[segmentOf(show).id])
    else swapBonusPuzzle(step)
  }
}
