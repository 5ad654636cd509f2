import type { Action } from '@shared/desk-view'
import { tally } from '@shared/tally'
import { playerOf, type Player } from '../../core/player'
import { goOnAction, onSpace, prompt, solveAction } from '../../core/prompt-parts'
import { findSeat, heldToken, nameOf } from '../../core/seats'
import type { Phases } from '../../core/segment-kind'
import { playOf, type Phase, type Show } from '../../core/state'
import { inSentence, listOf } from '../../core/wording'
import { picksOwed } from './rules'

const GUESS = solveAction('They have a guess')

/** A whole team is spoken to, and whoever is up answers for it. */
const finalistName = (show: Show): string => nameOf(show, playOf(show, 'bonus').turn)
const finalistPlayer = (show: Show): Player => playerOf(show, playOf(show, 'bonus').turn)

function opening(show: Show): string {
  const name = finalistName(show)
  return show.teams ? `${finalistPlayer(show).name} leads ${name} in the bonus round` : `${name} plays the bonus round`
}

export type BonusPhase = Extract<Phase['name'], `bonus-${string}`>

export const BONUS_PHASES: Phases<BonusPhase> = {
  'bonus-category': {
    waiting: 'First they choose a category.',
    prompt(show) {
      const categories = playOf(show, 'bonus').choices.map(({ category }) => category)
      const choose = (label: string, index: number): Action => ({ label, command: { type: 'choose-category', index } })
      return prompt(
        opening(show),
        `${finalistName(show)}, choose your category: ${listOf(categories, 'or')}.`,
        'Enter their choice.',
        ...categories.map(choose).map((action, index) => ({ ...action, key: (['A', 'B', 'C'] as const)[index] })),
      )
    },
  },
  'bonus-wheel': {
    waiting: 'First they spin the bonus wheel.',
    prompt(show, money) {
      const seat = findSeat(show, playOf(show, 'bonus').turn)
      const million =
        seat && heldToken(seat, 'million') ? ` One of them now holds ${money(show.setup.rules.millionValue)}!` : ''
      return prompt(
        opening(show),
        `${finalistName(show)}, you are our ${show.teams ? 'winning team' : 'top winner'}. Spin for an envelope.${million}`,
        'The envelope stays shut, to you too, until the round is over.',
        onSpace('Spin the bonus wheel', { type: 'spin' }),
        { label: 'Skip the spin', command: { type: 'skip-bonus-spin' } },
      )
    },
  },
  'bonus-shown': {
    waiting: 'Turn the given letters first.',
    prompt(show) {
      const given = [...show.setup.alphabet.given]
      return prompt(
        'The given letters',
        `The category is ${playOf(show, 'bonus').puzzle.category}. We start you off with ${listOf(given)}.`,
        'These letters are free.',
        onSpace(`Turn ${given.join(' ')}`, { type: 'give-letters' }),
      )
    },
  },
  'bonus-picking': {
    waiting: 'They are still choosing their letters.',
    prompt(show) {
      const player = finalistPlayer(show)
      const { consonants, vowels } = picksOwed(show)
      const owed = [consonants > 0 && tally(consonants, 'consonant'), vowels > 0 && 'a vowel'].filter(
        (part) => part !== false,
      )
      return prompt(
        `${player.name} picks letters${player.forTeam}`,
        `${finalistName(show)}, I need ${listOf(owed)}.`,
        'Type each letter. They turn together once all are chosen.',
      )
    },
  },
  'bonus-picked': {
    waiting: 'Turn their letters first.',
    prompt(show) {
      const player = finalistPlayer(show)
      return prompt(
        `${player.name} has picked${player.forTeam}`,
        `${listOf(playOf(show, 'bonus').picks)}. Let's see if they help.`,
        'The clock does not start yet.',
        onSpace('Turn their letters', { type: 'turn-picks' }),
      )
    },
  },
  'bonus-ready': {
    waiting: 'Start the clock first.',
    prompt: (show) =>
      prompt(
        'Ready for the clock',
        `${show.setup.rules.bonusSeconds} seconds, ${finalistName(show)}. Guess as often as you like.`,
        'Start the clock once the tiles have turned.',
        onSpace('Start the clock', { type: 'start-clock' }),
        GUESS,
      ),
  },
  'bonus-guessing': {
    waiting: 'The clock is running. Open the judge when they have a guess.',
    prompt: () =>
      prompt('The clock is running', '', 'Open the judge when you hear an answer. That stops the clock.', GUESS),
  },
  'bonus-time-up': {
    waiting: 'Time is up. Rule on a last guess, or show the answer.',
    prompt: (show) =>
      prompt(
        'Time is up',
        `That is time, ${finalistName(show)}.`,
        'You can still rule on an answer that was given in time.',
        onSpace('Show the answer', { type: 'reveal-puzzle' }),
        solveAction('Rule on a last guess'),
      ),
  },
  'bonus-answered': {
    waiting: 'Open the envelope first.',
    prompt(show, _money, phase) {
      const name = finalistName(show)
      const player = finalistPlayer(show)
      return prompt(
        phase.solved ? `${player.name} solved it${player.forTeam}` : 'Not solved',
        phase.solved
          ? `You did it, ${name}! Let's see what you have won.`
          : `So close, ${name}. Let's see what was inside.`,
        phase.solved ? 'The envelope is added to their total.' : 'The envelope is shown, but not paid.',
        onSpace('Open the envelope', { type: 'open-envelope' }),
      )
    },
  },
  'bonus-opened': {
    waiting: 'The bonus round is finished.',
    isFinished: () => true,
    prompt(show, money, phase) {
      const name = finalistName(show)
      const prize = phase.prize.name === null ? money(phase.prize.value) : inSentence(phase.prize.name)
      const win = show.teams ? `${name}, you win ${prize}!` : `${name} wins ${prize}!`
      const say = phase.solved ? win : `It was ${prize}. A big hand for ${name}!`
      return prompt('The envelope is open', say, 'Go on when the applause dies down.', goOnAction(show))
    },
  },
}
