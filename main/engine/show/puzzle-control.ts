import { NOT_NOW, refuse } from '../core/refusals'
import { inPhase, isPuzzleOnBoard, isUnsolved, playOf, type Show } from '../core/state'
import type { Ruling } from '../core/step'
import { turnTiles } from '../core/tiles'
import { hiddenCells } from '../puzzle/puzzle'
import { puzzleRulesOf } from '../segments/kinds'

export function showPuzzle(show: Show): Ruling {
  if (!inPhase(show, 'loaded')) return NOT_NOW

  return (step) => {
    step.emit({ type: 'puzzle-shown' })
    if (show.setup.rules.hints === 'from-start' && playOf(show).puzzle.hint) step.emit({ type: 'hint-shown' })
    puzzleRulesOf(show).shown(step)
  }
}

export function revealPuzzle(show: Show): Ruling {
  return isPuzzleOnBoard(show) && isUnsolved(show) ? (step) => puzzleRulesOf(show).reveal(step) : refuse('no-puzzle')
}

export function turnTile(show: Show, index: number): Ruling {
  if (!isPuzzleOnBoard(show) || !isUnsolved(show)) return refuse('no-puzzle')
  const hidden = hiddenCells(playOf(show).puzzle)
  if (!hidden.some((cell) => cell.index === index)) return refuse('tile-is-up')

  return (step) => {
    turnTiles(step, [index], 'hand')
    puzzleRulesOf(show).tileTurned?.(step, hidden.length === 1)
  }
}

export function swapPuzzle(show: Show): Ruling {
  if (!isUnsolved(show)) return refuse('no-puzzle')
  return inPhase(show, 'spinning') ? NOT_NOW : (step) => puzzleRulesOf(show).swap(step)
}
