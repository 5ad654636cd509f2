import type { Action } from '@shared/desk-view'
import { playerOf, type Player } from '../../core/player'
import { goOnAction, onSpace, prompt, solveAction } from '../../core/prompt-parts'
import { findSeat, heldToken, nameOf } from '../../core/seats'
import type { Phases } from '../../core/segment-kind'
import { playOf, type Phase, type Show } from '../../core/state'
import { prizeName, sentences } from '../../core/wording'
import { picksOwed } from './rules'

const GUESS = solveAction('They have a guess')

const finalistPlayer = (show: Show): Player => playerOf(show, playOf(show, 'bonus').turn)

/** A whole team is spoken to, and whoever is up answers for it. */
function finalist(show: Show) {
  const name = nameOf(show, playOf(show, 'bonus').turn)
  return { name, team: finalistPlayer(show).forTeam && name }
}

function opening(show: Show): string {
  const { name } = finalist(show)
  const player = finalistPlayer(show)
  return player.forTeam ? `${player.name} leads ${name} in the bonus round` : `${name} plays the bonus round`
}

export type BonusPhase = Extract<Phase['name'], `bonus-${string}`>

export const BONUS_PHASES: Phases<BonusPhase> = {
  'bonus-category': {
    waiting: 'First they choose a category.',
    prompt(show, t) {
      const categories = playOf(show, 'bonus').choices.map(({ category }) => category)
      const choose = (label: string, index: number): Action => ({ label, command: { type: 'choose-category', index } })
      return prompt(
        opening(show),
        t('say.bonus.category', { ...finalist(show), categories: t.list(categories, 'disjunction') }),
        'Enter their choice.',
        ...categories.map(choose).map((action, index) => ({ ...action, key: (['A', 'B', 'C'] as const)[index] })),
      )
    },
  },
  'bonus-wheel': {
    waiting: 'First they spin the bonus wheel.',
    prompt(show, t) {
      const seat = findSeat(show, playOf(show, 'bonus').turn)
      const amount = t.money(show.setup.rules.millionValue)
      const million = seat && heldToken(seat, 'million') && t('say.bonus.million', { amount })
      return prompt(
        opening(show),
        sentences(t('say.bonus.spin', finalist(show)), million),
        'The envelope stays shut, to you too, until the round is over.',
        onSpace('Spin the bonus wheel', { type: 'spin' }),
        { label: 'Skip the spin', command: { type: 'skip-bonus-spin' } },
      )
    },
  },
  'bonus-shown': {
    waiting: 'Turn the given letters first.',
    prompt(show, t) {
      const given = [...show.setup.alphabet.given]
      return prompt(
        'The given letters',
        t('say.bonus.given', { category: playOf(show, 'bonus').puzzle.category, letters: t.list(given) }),
        'These letters are free.',
        onSpace(`Turn ${given.join(' ')}`, { type: 'give-letters' }),
      )
    },
  },
  'bonus-picking': {
    waiting: 'They are still choosing their letters.',
    prompt(show, t) {
      const player = finalistPlayer(show)
      const { consonants, vowels } = picksOwed(show)
      const owed = consonants === 0 ? 'pick-vowel' : vowels === 0 ? 'pick-consonants' : 'pick'
      return prompt(
        `${player.name} picks letters${player.forTeam}`,
        t(`say.bonus.${owed}`, { ...finalist(show), count: consonants }),
        'Type each letter. They turn together once all are chosen.',
      )
    },
  },
  'bonus-picked': {
    waiting: 'Turn their letters first.',
    prompt(show, t) {
      const player = finalistPlayer(show)
      return prompt(
        `${player.name} has picked${player.forTeam}`,
        t('say.bonus.picked', { letters: t.list(playOf(show, 'bonus').picks) }),
        'The clock does not start yet.',
        onSpace('Turn their letters', { type: 'turn-picks' }),
      )
    },
  },
  'bonus-ready': {
    waiting: 'Start the clock first.',
    prompt: (show, t) =>
      prompt(
        'Ready for the clock',
        t('say.bonus.ready', { ...finalist(show), count: show.setup.rules.bonusSeconds }),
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
    prompt: (show, t) =>
      prompt(
        'Time is up',
        t('say.bonus.time-up', finalist(show)),
        'You can still rule on an answer that was given in time.',
        onSpace('Show the answer', { type: 'reveal-puzzle' }),
        solveAction('Rule on a last guess'),
      ),
  },
  'bonus-answered': {
    waiting: 'Open the envelope first.',
    prompt(show, t, phase) {
      const player = finalistPlayer(show)
      return prompt(
        phase.solved ? `${player.name} solved it${player.forTeam}` : 'Not solved',
        t(phase.solved ? 'say.bonus.solved' : 'say.bonus.unsolved', finalist(show)),
        phase.solved ? 'The envelope is added to their total.' : 'The envelope is shown, but not paid.',
        onSpace('Bring on the envelope', { type: 'bring-envelope' }),
      )
    },
  },
  'bonus-sealed': {
    waiting: 'Open the envelope first.',
    prompt: (_show, t) =>
      prompt(
        'The envelope is sealed',
        t('say.bonus.sealed'),
        'The drum rolls until you open it.',
        onSpace('Open the envelope', { type: 'open-envelope' }),
      ),
  },
  'bonus-opened': {
    waiting: 'The bonus round is finished.',
    isFinished: () => true,
    prompt(show, t, phase) {
      const prize = prizeName(phase.prize, t)
      const say = t(phase.solved ? 'say.bonus.won' : 'say.bonus.lost', { ...finalist(show), prize })
      return prompt('The envelope is open', say, 'Go on when the applause dies down.', goOnAction(show))
    },
  },
}
