import type { Podium, Scene } from '@shared/board-view'
import type { SeatId } from '@shared/vocabulary'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { puzzleScene } from '../../core/scene-parts'
import type { Phases } from '../../core/segment-kind'
import { isPuzzleOnBoard, isTieBreak, playOf, segmentOf, type Show } from '../../core/state'
import { listOf, type Money } from '../../core/wording'
import { hiddenCells } from '../../puzzle/puzzle'
import { contenders } from './rules'

export type TossUpPhase = 'toss-up-ready' | 'toss-up-running' | 'toss-up-unwon'

export function tossUpHeading(show: Show, money: Money): string {
  return isTieBreak(show) ? 'Tie-break' : `${segmentOf(show).name} · ${money(playOf(show, 'toss-up').value)}`
}

const isAllUp = (show: Show): boolean => hiddenCells(playOf(show).puzzle).length === 0

export const TOSS_UP_PHASES: Phases<TossUpPhase> = {
  'toss-up-ready': {
    waiting: 'Start the tiles first.',
    prompt: (show, money) =>
      prompt(
        tossUpHeading(show, money),
        `The category is ${playOf(show).puzzle.category}. Buzz when you know it.`,
        'Tiles turn one a second. Buzzers count only once they start.',
        onSpace('Start the tiles', { type: 'start-tiles' }),
      ),
  },
  'toss-up-running': {
    waiting: 'The tiles are turning. Wait for a buzz.',
    prompt: () =>
      prompt(
        'Waiting for a buzz',
        '',
        'The first buzz stops the tiles. With no buzzers, click Buzz for the first hand up.',
      ),
  },
  'toss-up-unwon': {
    waiting: 'This toss-up is over.',
    isFinished: isAllUp,
    prompt: (show) =>
      prompt(
        'Nobody wins',
        'Nobody gets this one.',
        contenders(show).length > 0 ? 'If someone did answer in time, click Buzz for them.' : 'Everyone is locked out.',
        isAllUp(show) ? goOnAction(show) : onSpace('Show the answer', { type: 'reveal-puzzle' }),
      ),
  },
}

export function tossUpScene(show: Show, money: Money): Scene {
  const { tied, value } = playOf(show, 'toss-up')
  if (isPuzzleOnBoard(show))
    return puzzleScene(show, { mode: 'toss-up', heading: tossUpHeading(show, money), letters: [] })
  if (!tied) return { kind: 'card', heading: segmentOf(show).name, detail: money(value) }
  const names = show.seats.filter(({ id }) => tied.includes(id)).map(({ name }) => name)
  const players = names.length > 3 ? `${names.length} contestants` : listOf(names)
  return { kind: 'card', heading: 'Tie-break', detail: `${players} are level` }
}

export function tossUpStatus(show: Show, seatId: SeatId): Podium['status'] {
  const { tied, lockedOut } = playOf(show, 'toss-up')
  if (tied && !tied.includes(seatId)) return 'sitting-out'
  if (lockedOut.includes(seatId)) return 'locked-out'
  return show.phase.name === 'judging' && show.phase.seatId === seatId ? 'buzzed' : 'waiting'
}
