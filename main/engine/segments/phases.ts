import type { Prompt } from '@shared/desk-view'
import type { Translator } from '@shared/messages'
import { namesOf, playerOf } from '../core/player'
import { goOnAction, onSpace, prompt } from '../core/prompt-parts'
import { findSeat } from '../core/seats'
import type { PhaseRules, Phases } from '../core/segment-kind'
import { isTieBreak, type Phase, type Show } from '../core/state'
import { bonusSegment } from './bonus/kind'
import { breakSegment } from './break/kind'
import { everyoneSegment } from './everyone/kind'
import { finaleSegment } from './finale/kind'
import { interviewsSegment } from './interviews/kind'
import { puzzleRulesOf } from './kinds'
import { recapSegment } from './recap/kind'
import { roundSegment } from './round/kind'
import { slideSegment } from './slide/kind'
import { titleSegment } from './title/kind'
import { tossUpSegment } from './toss-up/kind'

function loaded(show: Show, t: Translator): Prompt {
  const rules = puzzleRulesOf(show)
  const then = 'The room cannot see this puzzle yet. Swap it now if it does not suit them.'
  return prompt(
    rules.heading(show, t),
    rules.introduction(show, t),
    then,
    onSpace('Show the puzzle', { type: 'show-puzzle' }),
  )
}

function judging(show: Show, { seatId, back }: Phase & { name: 'judging' }, t: Translator): Prompt {
  const { name, forTeam } = playerOf(show, seatId)
  const rules = puzzleRulesOf(show)
  return prompt(
    rules.isRace ? `${name} buzzed${forTeam}` : `${name} is solving${forTeam}`,
    t('say.solve.ask', { name }),
    `Check their words against the answer. A wrong one ${rules.costOfWrong?.(show, back)}.`,
    { label: 'Right', command: { type: 'judge', verdict: 'right' }, key: 'Y' },
    { label: 'Wrong', command: { type: 'judge', verdict: 'wrong' }, key: 'N' },
    { label: 'Never mind', command: { type: 'judge', verdict: 'never-mind' }, key: 'Esc' },
  )
}

function settled(show: Show, winnerId: number | null, t: Translator): Prompt {
  const then = 'The answer stays on the board until you go on.'
  if (winnerId === null) return prompt('No winner', t('say.solve.nobody'), then, goOnAction(show))
  const { name, forTeam } = playerOf(show, winnerId)
  const seat = findSeat(show, winnerId)
  const reward = !seat ? 'leaver' : isTieBreak(show) ? 'tie-break' : 'right'
  const say = t(`say.solve.${reward}`, { ...namesOf(show, winnerId, t), amount: t.money(seat?.total ?? 0) })
  return prompt(`${name} solved it${forTeam}`, say, then, goOnAction(show))
}

/** Each kind's own phases, and then the four that the kinds with a puzzle share. */
const PHASES: Phases<Phase['name']> = {
  ...titleSegment.phases,
  ...interviewsSegment.phases,
  ...tossUpSegment.phases,
  ...roundSegment.phases,
  ...everyoneSegment.phases,
  ...breakSegment.phases,
  ...slideSegment.phases,
  ...bonusSegment.phases,
  ...recapSegment.phases,
  ...finaleSegment.phases,
  loaded: {
    waiting: 'Show the puzzle first.',
    prompt: loaded,
  },
  spinning: {
    waiting: 'Wait for the wheel.',
    prompt: () => prompt('The wheel is spinning', '', 'The result comes when it lands.'),
  },
  judging: {
    waiting: 'Rule on the answer first.',
    prompt: (show, t, phase) => judging(show, phase, t),
  },
  settled: {
    waiting: 'This puzzle is finished.',
    isFinished: () => true,
    prompt: (show, t, phase) => puzzleRulesOf(show).revealed?.(show) ?? settled(show, phase.winner, t),
  },
}

export function phaseRulesOf({ phase }: Show): PhaseRules {
  return PHASES[phase.name]
}
