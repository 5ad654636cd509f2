import type { Action, Prompt } from '@shared/desk-view'
import { NAMES, type Face } from '@shared/vocabulary'
import { playerOf, type Player } from '../../core/player'
import { onSpace, prompt, solveAction } from '../../core/prompt-parts'
import { current, nextSeat } from '../../core/seats'
import type { Phases } from '../../core/segment-kind'
import { playOf, type Show } from '../../core/state'
import { hasHidden } from '../../core/tiles'
import { exclaimed, listOf, REMAINING_NOTICES, type Money } from '../../core/wording'
import { OFFERS, WEDGES } from '../../wedges/wheel'
import { mayChoose, playWild } from './letters'

const SOLVE = solveAction('They solve')

const whoPlays = (show: Show): Player => playerOf(show, current(show).id)

function canBuyVowel(show: Show): boolean {
  return hasHidden(show, 'vowels') && current(show).roundMoney >= show.setup.rules.vowelPrice
}

function afterNotice(show: Show, say: string): string {
  const notice = REMAINING_NOTICES[playOf(show, 'round').remaining]
  return notice ? `${notice}. ${say}` : say
}

function choosing(show: Show, wildValue: number | null, money: Money): Prompt {
  const { name, forTeam } = whoPlays(show)
  const canSpin = hasHidden(show, 'consonants')
  const canBuy = canBuyVowel(show)
  const canPlayWild = wildValue !== null && typeof playWild(show) === 'function'
  const options = [canSpin && 'spin', canBuy && 'buy a vowel', canPlayWild && 'play your Wild', 'solve'].filter(
    (option) => option !== false,
  )
  const hints = [
    canSpin ? 'Spin when they are ready.' : 'There is no more spinning. If they cannot solve, pass the turn.',
    canBuy && `To buy a vowel for ${money(show.setup.rules.vowelPrice)}, type it.`,
    canPlayWild && `The Wild gives one more consonant at ${money(wildValue)}.`,
  ]
  const actions: (Action | false)[] = [
    canSpin && onSpace('Spin the wheel', { type: 'spin' }),
    SOLVE,
    canPlayWild && { label: 'Play the Wild', command: { type: 'play-wild' }, key: 'Ctrl+W' },
    !canSpin && { label: 'Pass the turn', command: { type: 'pass-turn' }, key: 'Ctrl+T' },
  ]
  return prompt(
    `${name}'s turn${forTeam}`,
    afterNotice(show, `${name}, will you ${listOf(options, 'or')}?`),
    hints.filter(Boolean).join(' '),
    ...actions.filter((action) => action !== false),
  )
}

function landed(show: Show, { kind, value, text }: Face, money: Money): Prompt {
  const { name, subject } = whoPlays(show)
  const { rules } = show.setup
  const wedge = WEDGES[kind]
  const title = kind === 'cash' ? money(value) : (text ?? NAMES[kind])
  const heading = `${subject} landed on ${title}`
  if (wedge.isFree) {
    const then = `Type the letter. A consonant pays ${money(value)}, a vowel is free, and a miss or a wrong solve keeps the turn.`
    return prompt(heading, `${title}, ${name}! Any letter, or try to solve. You cannot lose your turn.`, then, SOLVE)
  }
  // Tiles turned by hand can leave no consonant to ask for.
  if (!hasHidden(show, 'consonants')) return choosing(show, null, money)
  const say = [
    kind !== 'cash' && exclaimed(title),
    `${money(value)} a letter.`,
    wedge.stake?.(money, rules),
    `A consonant, please, ${name}.`,
  ]
  const instead = mayChoose(show) ? ` They may ${canBuyVowel(show) ? 'buy a vowel or ' : ''}solve instead.` : ''
  const then = `Type the consonant that they call. A miss passes the turn.${instead}`
  return prompt(heading, say.filter(Boolean).join(' '), then, ...(mayChoose(show) ? [SOLVE] : []))
}

export type RoundPhase =
  'choosing' | 'landed' | 'wild' | 'express' | `final-${'wheel' | 'letter' | 'solve'}` | keyof typeof OFFERS

export const ROUND_PHASES: Phases<RoundPhase> = {
  ...OFFERS,
  choosing: {
    waiting: 'They can spin, buy a vowel or solve.',
    turnClock: true,
    prompt: (show, money, phase) => choosing(show, phase.wildValue, money),
  },
  landed: {
    waiting: 'They have spun. Ask for their letter.',
    turnClock: true,
    prompt: (show, money, phase) => landed(show, phase.face, money),
  },
  wild: {
    waiting: 'Ask for the consonant for their Wild.',
    turnClock: true,
    prompt(show, money, phase) {
      if (!hasHidden(show, 'consonants')) return choosing(show, null, money)
      const { name, subject } = whoPlays(show)
      return prompt(
        `${subject} plays the Wild`,
        `One more consonant, ${name}, at ${money(phase.value)} a letter.`,
        'Type the consonant. A miss passes the turn.',
      )
    },
  },
  express: {
    waiting: 'On the Express they call letters without spinning.',
    turnClock: true,
    prompt(show, money) {
      const { rules } = show.setup
      const { name, subject } = whoPlays(show)
      return prompt(
        `${subject} rides the Express`,
        afterNotice(
          show,
          playOf(show, 'round').remaining === 'nothing' ? `Solve it, ${name}.` : `Another letter, ${name}, or solve.`,
        ),
        `Type each letter. Consonants pay ${money(rules.expressValue)} and vowels cost ${money(rules.vowelPrice)}. Any miss or wrong solve is a Bankrupt.`,
        SOLVE,
      )
    },
  },
  'final-wheel': {
    waiting: 'Give the wheel its Final Spin first.',
    prompt(show, money) {
      const { rules } = show.setup
      return prompt(
        'Final Spin',
        'This spin is mine, and it sets the value of every consonant that is left.',
        `Spin again if it is not cash.${rules.finalSpinBonus > 0 ? ` ${money(rules.finalSpinBonus)} is added to the wedge.` : ''}`,
        onSpace('Give the Final Spin', { type: 'spin' }),
      )
    },
  },
  'final-letter': {
    waiting: 'Ask for their letter first.',
    turnClock: true,
    prompt(show, money) {
      const { name, forTeam } = whoPlays(show)
      return prompt(
        `${name}'s letter${forTeam}`,
        afterNotice(show, `A letter, please, ${name}.`),
        `Type it. Consonants pay ${money(playOf(show, 'round').finalSpin?.value ?? 0)}; vowels are free and pay nothing.`,
      )
    },
  },
  'final-solve': {
    waiting: 'First they solve or pass.',
    prompt(show) {
      const { name, forTeam } = whoPlays(show)
      return prompt(
        `${name} may solve${forTeam}`,
        show.clock?.leftMs === 0 ? `That is time, ${name}.` : `Do you know it, ${name}?`,
        `Open the judge if they ${show.clock ? 'answer in time' : 'have an answer'}. A wrong answer or a pass costs nothing.`,
        onSpace(`Pass to ${playerOf(show, nextSeat(show, current(show).id)).name}`, { type: 'pass-turn' }),
        SOLVE,
      )
    },
  },
}
