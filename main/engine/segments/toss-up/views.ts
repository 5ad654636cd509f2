import type { Podium, Scene } from '@shared/board-view'
import type { Translator } from '@shared/messages'
import type { SeatId } from '@shared/vocabulary'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { puzzleScene } from '../../core/scene-parts'
import type { Phases } from '../../core/segment-kind'
import { isPuzzleOnBoard, isTieBreak, playOf, type Show } from '../../core/state'
import { segmentName } from '../../core/wording'
import { hiddenCells } from '../../puzzle/puzzle'
import { contenders } from './rules'

export type TossUpPhase = 'toss-up-ready' | 'toss-up-running' | 'toss-up-unwon'

export function tossUpHeading(show: Show, t: Translator): string {
  return isTieBreak(show)
    ? t('segment.tie-break')
    : `${segmentName(show, t)} · ${t.money(playOf(show, 'toss-up').value)}`
}

const isAllUp = (show: Show): boolean => hiddenCells(playOf(show).puzzle).length === 0

export const TOSS_UP_PHASES: Phases<TossUpPhase> = {
  'toss-up-ready': {
    waiting: 'Start the tiles first.',
    prompt: (show, t) =>
      prompt(
        tossUpHeading(show, t),
        t('say.toss-up.category', { category: playOf(show).puzzle.category }),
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
    prompt: (show, t) =>
      prompt(
        'Nobody wins',
        t('say.toss-up.unwon'),
        contenders(show).length > 0 ? 'If someone did answer in time, click Buzz for them.' : 'Everyone is locked out.',
        isAllUp(show) ? goOnAction(show) : onSpace('Show the answer', { type: 'reveal-puzzle' }),
      ),
  },
}

export function tossUpScene(show: Show, t: Translator): Scene {
  const { tied, value } = playOf(show, 'toss-up')
  if (isPuzzleOnBoard(show)) return puzzleScene(show, { mode: 'toss-up', heading: tossUpHeading(show, t), letters: [] })
  if (!tied) return { kind: 'card', heading: segmentName(show, t), detail: t.money(value), mode: 'toss-up' }
  const names = show.seats.filter(({ id }) => tied.includes(id)).map(({ name }) => name)
  const detail = t(names.length > 3 ? 'board.many-level' : 'board.level', { count: names.length, names: t.list(names) })
  return { kind: 'card', heading: t('segment.tie-break'), detail, mode: 'toss-up' }
}

export function tossUpStatus(show: Show, seatId: SeatId): Podium['status'] {
  const { tied, lockedOut } = playOf(show, 'toss-up')
  if (tied && !tied.includes(seatId)) return 'sitting-out'
  if (lockedOut.includes(seatId)) return 'locked-out'
  return show.phase.name === 'judging' && show.phase.seatId === seatId ? 'buzzed' : 'waiting'
}
