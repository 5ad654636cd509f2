import type { Segment } from '@shared/show-parts'
import { closeJudge } from '../../core/judge'
import type { PuzzleRules, SegmentKind } from '../../core/segment-kind'
import { isTieBreak, playOf } from '../../core/state'
import { revealAnswer, turnAllTiles } from '../../core/tiles'
import { restoreForfeits } from '../../core/tokens'
import { segmentName } from '../../core/wording'
import { loadBonusOrTieBreak, recountLeaders, replaceLeaver, swapBonusPuzzle } from './finalist'
import { bonusFaults } from './plan'
import { BONUS_PHASES, type BonusPhase } from './prompts'
import { BONUS_COMMANDS, isEnvelopeDue, unseal } from './rules'
import { bonusScene } from './scene'

/** While a tie is being broken, the toss-up's rules come first and these take what is left. */
export const bonusSegment: SegmentKind<Segment, BonusPhase> & PuzzleRules = {
  minutes: () => 2.5,
  noun: 'bonus round',
  directions: (_segment, { rules }, _money, { given }) =>
    `Given ${[...given].join(' ')} · ${rules.bonusSeconds} seconds`,
  faults: bonusFaults,

  enter: loadBonusOrTieBreak,
  goOn: (show) => (isTieBreak(show) ? loadBonusOrTieBreak : null),
  leave(step) {
    // A solved bonus round is won, whether or not the host stays to open the envelope.
    const { phase } = step.show
    if (isEnvelopeDue(phase) && phase.solved) unseal(step, true)
  },
  phases: BONUS_PHASES,
  commands: BONUS_COMMANDS,
  clocks: {
    spin: (step) => step.enter({ name: 'loaded' }),
    bonus(step) {
      step.emit({ type: 'time-up', name: 'bonus' })
      step.emit({ type: 'phase-changed', phase: { name: 'bonus-time-up' } })
    },
  },
  needsSeat: (show, seatId) => isEnvelopeDue(show.phase) && playOf(show, 'bonus').turn === seatId,
  seatLeft: replaceLeaver,
  seatsCorrected: recountLeaders,
  scene: bonusScene,
  podiumStatus(show, seatId) {
    if (playOf(show, 'bonus').turn !== seatId) return 'sitting-out'
    return 'solved' in show.phase && show.phase.solved ? 'winner' : 'turn'
  },

  heading: segmentName,
  introduction: (_show, t) => t('say.bonus.opening'),
  firstLine: () => null,
  shown: (step) => step.enter({ name: 'bonus-shown' }),
  reveal: (step) => revealAnswer(step, { name: 'bonus-answered', solved: false }),
  swap(step) {
    restoreForfeits(step)
    swapBonusPuzzle(step)
  },
  right(step, seatId) {
    turnAllTiles(step)
    step.emit({ type: 'solved', seatId, amount: 0 })
    step.enter({ name: 'bonus-answered', solved: true })
  },
  wrong: (step, _seatId, back) => closeJudge(step, back),
  costOfWrong: (_show, back) => (back.name === 'bonus-guessing' ? 'lets the clock run on' : 'costs nothing'),
}
