import type { Action, Prompt } from '@shared/desk-view'
import { tally } from '@shared/tally'
import { playerOf } from '../core/player'
import { findSeat, heldToken, nameOf } from '../core/seats'
import type { Phase, Show } from '../core/state'
import { inSentence, listOf, type Money } from '../core/wording'
import { picksOwed } from '../show/bonus'
import { goOnAction, onSpace, prompt, solveAction } from './prompt-parts'

const GUESS = solveAction('They have a guess')

export function bonusPrompt(show: Show, phase: Phase, money: Money): Prompt | null {
  const { play, setup } = show
  if (play?.kind !== 'bonus') return null
  // A whole team is spoken to, and whoever is up answers for it.
  const name = nameOf(show, play.turn)
  const player = playerOf(show, play.turn)
  const opening = show.teams ? `${player.name} leads ${name} in the bonus round` : `${name} plays the bonus round`
  const given = [...setup.alphabet.given]
  switch (phase.name) {
    case 'bonus-category': {
      const categories = play.choices.map(({ category }) => category)
      const choose = (label: string, index: number): Action => ({ label, command: { type: 'choose-category', index } })
      return prompt(
        opening,
        `${name}, choose your category: ${listOf(categories, 'or')}.`,
        'Enter their choice.',
        ...categories.map(choose).map((action, index) => ({ ...action, key: (['A', 'B', 'C'] as const)[index] })),
      )
    }
    case 'bonus-wheel': {
      const seat = findSeat(show, play.turn)
      const million =
        seat && heldToken(seat, 'million') ? ` One of them now holds ${money(setup.rules.millionValue)}!` : ''
      return prompt(
        opening,
        `${name}, you are our ${show.teams ? 'winning team' : 'top winner'}. Spin for an envelope.${million}`,
        'The envelope stays shut, to you too, until the round is over.',
        onSpace('Spin the bonus wheel', { type: 'spin' }),
        { label: 'Skip the spin', command: { type: 'skip-bonus-spin' } },
      )
    }
    case 'bonus-shown':
      return prompt(
        'The given letters',
        `The category is ${play.puzzle.category}. We start you off with ${listOf(given)}.`,
        'These letters are free.',
        onSpace(`Turn ${given.join(' ')}`, { type: 'give-letters' }),
      )
    case 'bonus-picking': {
      const { consonants, vowels } = picksOwed(show)
      const owed = [consonants > 0 && tally(consonants, 'consonant'), vowels > 0 && 'a vowel'].filter(
        (part) => part !== false,
      )
      return prompt(
        `${player.name} picks letters${player.forTeam}`,
        `${name}, I need ${listOf(owed)}.`,
        'Type each letter. They turn together once all are chosen.',
      )
    }
    case 'bonus-picked':
      return prompt(
        `${player.name} has picked${player.forTeam}`,
        `${listOf(play.picks)}. Let's see if they help.`,
        'The clock does not start yet.',
        onSpace('Turn their letters', { type: 'turn-picks' }),
      )
    case 'bonus-ready':
      return prompt(
        'Ready for the clock',
        `${setup.rules.bonusSeconds} seconds, ${name}. Guess as often as you like.`,
        'Start the clock once the tiles have turned.',
        onSpace('Start the clock', { type: 'start-clock' }),
        GUESS,
      )
    case 'bonus-guessing':
      return prompt('The clock is running', '', 'Open the judge when you hear an answer. That stops the clock.', GUESS)
    case 'bonus-time-up':
      return prompt(
        'Time is up',
        `That is time, ${name}.`,
        'You can still rule on an answer that was given in time.',
        onSpace('Show the answer', { type: 'reveal-puzzle' }),
        solveAction('Rule on a last guess'),
      )
    case 'bonus-answered':
      return prompt(
        phase.solved ? `${player.name} solved it${player.forTeam}` : 'Not solved',
        phase.solved
          ? `You did it, ${name}! Let's see what you have won.`
          : `So close, ${name}. Let's see what was inside.`,
        phase.solved ? 'The envelope is added to their total.' : 'The envelope is shown, but not paid.',
        onSpace('Open the envelope', { type: 'open-envelope' }),
      )
    case 'bonus-opened': {
      const prize = phase.prize.name === null ? money(phase.prize.value) : inSentence(phase.prize.name)
      const win = show.teams ? `${name}, you win ${prize}!` : `${name} wins ${prize}!`
      const say = phase.solved ? win : `It was ${prize}. A big hand for ${name}!`
      return prompt('The envelope is open', say, 'Go on when the applause dies down.', goOnAction(show))
    }
    default:
      return null
  }
}
