import type { Prompt } from '@shared/desk-view'
import { playerOf } from '../core/player'
import { goOnAction, onSpace, prompt } from '../core/prompt-parts'
import { findSeat } from '../core/seats'
import type { PhaseRules, Phases } from '../core/segment-kind'
import { isTieBreak, type Phase, type Show } from '../core/state'
import type { Money } from '../core/wording'
import { bonusSegment } from './bonus/kind'
import { breakSegment } from './break/kind'
import { finaleSegment } from './finale/kind'
import { interviewsSegment } from './interviews/kind'
import { puzzleRulesOf } from './kinds'
import { roundSegment } from './round/kind'
import { titleSegment } from './title/kind'
import { tossUpSegment } from './toss-up/kind'

function loaded(show: Show, money: Money): Prompt {
  const rules = puzzleRulesOf(show)
  const then = 'The room cannot see this puzzle yet. Swap it now if it does not suit them.'
  return prompt(
    rules.heading(show, money),
    rules.introduction(show, money),
    then,
    onSpace('Show the puzzle', { type: 'show-puzzle' }),
  )
}

function judging(show: Show, { seatId, back }: Phase & { name: 'judging' }): Prompt {
  const { name, forTeam } = playerOf(show, seatId)
  const rules = puzzleRulesOf(show)
  return prompt(
    rules.isRace ? `${name} buzzed${forTeam}` : `${name} is solving${forTeam}`,
    `${name}, what is it?`,
    `Check their words against the answer. A wrong one ${rules.costOfWrong(show, back)}.`,
    { label: 'Right', command: { type: 'judge', verdict: 'right' }, key: 'Y' },
    { label: 'Wrong', command: { type: 'judge', verdict: 'wrong' }, key: 'N' },
    { label: 'Never mind', command: { type: 'judge', verdict: 'never-mind' }, key: 'Esc' },
  )
}

function settled(show: Show, winnerId: number | null, money: Money): Prompt {
  const then = 'The answer stays on the board until you go on.'
  if (winnerId === null) return prompt('No winner', 'There is the answer. On we go.', then, goOnAction(show))
  const { name, forTeam } = playerOf(show, winnerId)
  const seat = findSeat(show, winnerId)
  const [youPlay, youHave] = show.teams ? ['Your team plays', 'Your team has'] : ['You play', 'You have']
  const reward = !seat ? '' : isTieBreak(show) ? ` ${youPlay} the bonus round.` : ` ${youHave} ${money(seat.total)}.`
  return prompt(`${name} solved it${forTeam}`, `Well done, ${name}!${reward}`, then, goOnAction(show))
}

/** Each kind's own phases, and then the four that the kinds with a puzzle share. */
const PHASES: Phases<Phase['name']> = {
  ...titleSegment.phases,
  ...interviewsSegment.phases,
  ...tossUpSegment.phases,
  ...roundSegment.phases,
  ...breakSegment.phases,
  ...bonusSegment.phases,
  ...finaleSegment.phases,
  loaded: {
    waiting: 'Show the puzzle first.',
    prompt: (show, money) => loaded(show, money),
  },
  spinning: {
    waiting: 'Wait for the wheel.',
    prompt: () => prompt('The wheel is spinning', '', 'The result comes when it lands.'),
  },
  judging: {
    waiting: 'Rule on the answer first.',
    prompt: (show, _money, phase) => judging(show, phase),
  },
  settled: {
    waiting: 'This puzzle is finished.',
    isFinished: () => true,
    prompt: (show, money, phase) => settled(show, phase.winner, money),
  },
}

export function phaseRulesOf({ phase }: Show): PhaseRules {
  return PHASES[phase.name]
}
