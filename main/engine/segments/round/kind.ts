import { urlOf } from '@shared/media-url'
import type { Translator } from '@shared/messages'
import type { Segment } from '@shared/show-parts'
import { hasHelp, hasSecondTry } from '../../core/helps'
import { namesOf } from '../../core/player'
import { refuse } from '../../core/refusals'
import { current } from '../../core/seats'
import type { PuzzleRules, SegmentKind } from '../../core/segment-kind'
import { inPhase, isRoundRunning, isUnsolved, playOf, segmentOf, type Show } from '../../core/state'
import { declareRemaining, revealAnswer } from '../../core/tiles'
import { restoreForfeits } from '../../core/tokens'
import { beginTurn } from '../../core/turns'
import { callFinalLetter, callFinalSpin } from './final-spin'
import { answerOffer, callLetter, isFreePlay, miss, playWild, solve } from './letters'
import { loadRound, voidRound, winRound } from './lifecycle'
import { checkPrizes, checkWheels, roundDirections } from './plan'
import { ROUND_PHASES, type RoundPhase } from './prompts'
import { roundHeading, roundScene } from './scene'
import { enterCash, enterWedge, spin, stopWheel } from './spinning'
import { passOn, setTurn } from './turn-corrections'

const starterOf = (show: Show, t: Translator) => namesOf(show, playOf(show, 'round').turn, t)

export const roundSegment: SegmentKind<Segment & { kind: 'round' }, RoundPhase> & PuzzleRules = {
  // Each turn that passes costs time, and with more seats fewer people are ready for theirs.
  minutes: (_segment, seats) => 4.75 + seats / 4,
  shortcut: (show) =>
    isRoundRunning(show) ? { label: 'Call the Final Spin', command: { type: 'call-final-spin' }, saves: 0.5 } : null,
  noun: 'round',
  detail: ({ finalSpin }) => (finalSpin ? 'Final Spin' : ''),
  directions: roundDirections,
  tossUpsNeeded: ({ startedBy }) => (typeof startedBy === 'object' ? [startedBy.winnerOf] : []),
  faults: (plan) => [...checkWheels(plan), ...checkPrizes(plan)],

  enter: (step) => loadRound(step),
  leave(step) {
    if (isUnsolved(step.show)) voidRound(step)
  },
  phases: ROUND_PHASES,
  commands: {
    spin,
    'enter-wedge': enterWedge,
    'enter-cash': (show, { value }) => enterCash(show, value),
    'call-letter': (show, { letter }) => (inPhase(show, 'final-letter') ? callFinalLetter : callLetter)(show, letter),
    solve,
    'play-wild': playWild,
    'answer-offer': (show, { accept }) => answerOffer(show, accept),
    'call-final-spin': callFinalSpin,
    'pass-turn': (show) => (isRoundRunning(show) ? passOn : refuse('no-round')),
    'set-turn': (show, { seatId }) => setTurn(show, seatId),
  },
  clocks: { spin: stopWheel },
  seatLeft(step, seatId) {
    if (isUnsolved(step.show) && playOf(step.show, 'round').turn === seatId) passOn(step)
  },
  scene(show, t) {
    const [scene, segment] = [roundScene(show, t), segmentOf(show)]
    return segment.kind === 'round' && segment.sponsor ? { ...scene, sponsor: urlOf(segment.sponsor) } : scene
  },
  podiumStatus: (show, seatId) => (playOf(show, 'round').turn === seatId ? 'turn' : 'waiting'),

  heading: roundHeading,
  introduction: (show, t) => t('say.round.opening', starterOf(show, t)),
  firstLine: (show, t) => t('line.starts', starterOf(show, t)),
  shown(step) {
    declareRemaining(step)
    beginTurn(step)
  },
  reveal(step) {
    voidRound(step)
    revealAnswer(step)
  },
  swap(step) {
    voidRound(step)
    restoreForfeits(step)
    loadRound(step, step.show.starters[segmentOf(step.show).id])
  },
  payForHint(show, price) {
    const { id, roundMoney } = current(show)
    return roundMoney < price ? refuse('cannot-afford-hint') : (step) => step.pay(id, 'roundMoney', -price, 'hint')
  },
  tileTurned(step, wasLast) {
    declareRemaining(step)
    if (wasLast && inPhase(step.show, 'final-letter')) beginTurn(step)
  },
  right: winRound,
  wrong: (step, _seatId, back) => miss(step, back),
  costOfWrong(show, back) {
    if (isFreePlay(back) || hasSecondTry(show)) return 'costs nothing'
    return back.name === 'express' && !hasHelp(current(show), 'no-bankrupt') ? 'is a Bankrupt' : 'passes the turn'
  },
}
