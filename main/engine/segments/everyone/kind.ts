import type { Translator } from '@shared/messages'
import type { Segment } from '@shared/show-parts'
import { goOnAction, onSpace, prompt } from '../../core/prompt-parts'
import { puzzleScene } from '../../core/scene-parts'
import type { PuzzleRules, SegmentKind } from '../../core/segment-kind'
import { isPuzzleOnBoard, playOf, type Show } from '../../core/state'
import { lowerValue } from '../../core/tiles'
import { segmentName } from '../../core/wording'
import { isDownToAQuarter, loadEveryone, showAnswer, startNextClock, startTiles, turnNextTile } from './rules'

type EveryonePhase = 'everyone-ready' | 'everyone-running' | 'everyone-time-up'

const valueOf = (show: Show, t: Translator): string => t.money(playOf(show, 'everyone').value)
const heading = (show: Show, t: Translator): string => `${segmentName(show, t)} · ${valueOf(show, t)}`

export const everyoneSegment: SegmentKind<Segment & { kind: 'everyone' }, EveryonePhase> & PuzzleRules = {
  minutes: () => 1.5,
  noun: 'room puzzle',
  detail: ({ value }, money) => money(value),
  directions: ({ value }, _plan, money) => `Up to ${money(value)} for each seat, by how well its guests do`,

  enter: (step, { value }) => loadEveryone(step, value),
  commands: { 'start-tiles': startTiles },
  clocks: {
    tile: turnNextTile,
    'last-call'(step) {
      step.emit({ type: 'time-up', name: 'last-call' })
      step.enter({ name: 'everyone-time-up' })
    },
  },
  phases: {
    'everyone-ready': {
      waiting: 'Start the tiles first.',
      prompt: (show, t) =>
        prompt(
          heading(show, t),
          t('say.everyone.category', { category: playOf(show).puzzle.category }),
          'A tile turns every two seconds until a quarter are left. Then the room has ten seconds more.',
          onSpace('Start the tiles', { type: 'start-tiles' }),
        ),
    },
    'everyone-running': {
      waiting: 'The room is answering.',
      prompt: (show, t) =>
        prompt(
          'The room is answering',
          isDownToAQuarter(show) ? t('say.everyone.last-seconds') : '',
          'Guests lock in on their phones. If all are in, Reveal ends it early.',
        ),
    },
    'everyone-time-up': {
      waiting: 'Show the answer first.',
      prompt: (_show, t) =>
        prompt(
          'Time is up',
          t('say.everyone.time-up'),
          'No more answers are taken. Showing the answer gives out the points.',
          onSpace('Show the answer', { type: 'reveal-puzzle' }),
        ),
    },
  },
  scene: (show, t) =>
    isPuzzleOnBoard(show)
      ? puzzleScene(show, { mode: 'everyone', heading: heading(show, t), letters: [] })
      : { kind: 'card', heading: segmentName(show, t), detail: valueOf(show, t), mode: 'everyone' },
  podiumStatus: () => 'waiting',

  heading,
  introduction: (show, t) => t('say.everyone.opening', { amount: valueOf(show, t) }),
  firstLine: (_show, t) => t('line.everyone.open'),
  shown: (step) => step.enter({ name: 'everyone-ready' }),
  reveal: showAnswer,
  revealed: (show) =>
    prompt('The answer is up', '', 'Each seat has earned by the mean points of its guests.', goOnAction(show)),
  payForHint: lowerValue,
  swap: (step) => loadEveryone(step, playOf(step.show, 'everyone').value),
  tileTurned(step) {
    if (step.show.clock?.name === 'tile' && isDownToAQuarter(step.show)) startNextClock(step)
  },
}
