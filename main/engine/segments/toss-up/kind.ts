import type { Segment } from '@shared/show-parts'
import { loadTossUp } from '../../core/draw'
import { NOT_NOW, refuse } from '../../core/refusals'
import type { PuzzleRules, SegmentKind } from '../../core/segment-kind'
import { inPhase, isTieBreak, playOf } from '../../core/state'
import { lowerValue, revealAnswer, turnNextInOrder } from '../../core/tiles'
import { buzz, carryOnWithout, contenders, lockOut, loseTossUp, startTiles, startTossUpClock, winTossUp } from './rules'
import { TOSS_UP_PHASES, tossUpHeading, tossUpScene, tossUpStatus, type TossUpPhase } from './views'

export const tossUpSegment: SegmentKind<Segment & { kind: 'toss-up' }, TossUpPhase> & PuzzleRules = {
  // More seats bring more wrong answers.
  minutes: (_segment, seats) => 0.85 + seats / 20,
  isSpare: true,
  noun: 'toss-up',
  detail: ({ value }, money) => money(value),
  directions: ({ value, sweep }, _plan, money) =>
    money(value) + (sweep ? `, and ${money(sweep.bonus)} more for a clean sweep` : ''),
  tossUpsNeeded: ({ sweep }) => sweep?.with ?? [],

  enter: (step, { value }) => loadTossUp(step, value, null),
  phases: TOSS_UP_PHASES,
  commands: {
    'start-tiles': startTiles,
    buzz,
    buzzer: buzz,
    solve: (show) => (inPhase(show, 'toss-up-running') ? refuse('buzz-first') : NOT_NOW),
  },
  clocks: {
    tile(step) {
      turnNextInOrder(step)
      startTossUpClock(step)
    },
    'last-call'(step) {
      step.emit({ type: 'time-up', name: 'last-call' })
      loseTossUp(step)
    },
  },
  seatLeft: carryOnWithout,
  scene: tossUpScene,
  podiumStatus: tossUpStatus,

  heading: tossUpHeading,
  introduction: (show, t) =>
    isTieBreak(show)
      ? t('say.toss-up.tie-break')
      : t('say.toss-up.opening', { amount: t.money(playOf(show, 'toss-up').value) }),
  firstLine: (_show, t) => t('line.buzz-now'),
  shown: (step) => step.enter({ name: 'toss-up-ready' }),
  reveal: revealAnswer,
  payForHint: lowerValue,
  swap(step) {
    const { value, tied } = playOf(step.show, 'toss-up')
    loadTossUp(step, value, tied)
  },
  tileTurned(step, wasLast) {
    if (wasLast && inPhase(step.show, 'toss-up-running')) startTossUpClock(step)
  },
  right: winTossUp,
  wrong: lockOut,
  costOfWrong(show, back) {
    if (back.name !== 'toss-up-running' || contenders(show).length <= 1) return 'leaves this toss-up with no winner'
    return `${show.teams ? 'locks out the whole team' : 'locks them out'}, and the toss-up goes on`
  },
  isRace: true,
}
