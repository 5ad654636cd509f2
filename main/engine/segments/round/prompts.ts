import type { Action, Prompt } from '@shared/desk-view'
import { faceName, type Translator } from '@shared/messages'
import type { Face } from '@shared/vocabulary'
import { hasSecondTry, vowelPriceOf } from '../../core/helps'
import { playerOf, type Player } from '../../core/player'
import { onSpace, prompt, solveAction } from '../../core/prompt-parts'
import { current, nextSeat } from '../../core/seats'
import type { Phases } from '../../core/segment-kind'
import { playOf, type Show } from '../../core/state'
import { hasHidden } from '../../core/tiles'
import { exclaimed, remainingNotice, sentences } from '../../core/wording'
import { OFFERS, WEDGES } from '../../wedges/wheel'
import { mayChoose, playWild } from './letters'

const SOLVE = solveAction('They solve')

const whoPlays = (show: Show): Player => playerOf(show, current(show).id)

const costOfMiss = (show: Show): string =>
  hasSecondTry(show) ? 'A miss gets a second try.' : 'A miss passes the turn.'

function canBuyVowel(show: Show): boolean {
  return hasHidden(show, 'vowels') && current(show).roundMoney >= vowelPriceOf(show)
}

function afterNotice(show: Show, t: Translator, say: string): string {
  const notice = remainingNotice(playOf(show, 'round').remaining, t)
  return sentences(notice && t('line.notice', { notice }), say)
}

function choosing(show: Show, wildValue: number | null, t: Translator): Prompt {
  const { name, forTeam } = whoPlays(show)
  const canSpin = hasHidden(show, 'consonants')
  const canBuy = canBuyVowel(show)
  const canPlayWild = wildValue !== null && typeof playWild(show) === 'function'
  const withSpin = `spin${canBuy ? '-vowel' : ''}${canPlayWild ? '-wild' : ''}` as const
  const options = canSpin ? withSpin : canBuy ? 'vowel' : 'solve'
  const hints = [
    canSpin ? 'Spin when they are ready.' : 'There is no more spinning. If they cannot solve, pass the turn.',
    canBuy && `To buy a vowel for ${t.money(vowelPriceOf(show))}, type it.`,
    canPlayWild && `The Wild gives one more consonant at ${t.money(wildValue)}.`,
  ]
  const actions: (Action | false)[] = [
    canSpin && onSpace('Spin the wheel', { type: 'spin' }),
    SOLVE,
    canPlayWild && { label: 'Play the Wild', command: { type: 'play-wild' }, key: 'Ctrl+W' },
    !canSpin && { label: 'Pass the turn', command: { type: 'pass-turn' }, key: 'Ctrl+T' },
  ]
  return prompt(
    `${name}'s turn${forTeam}`,
    afterNotice(show, t, t(`say.round.${options}`, { name })),
    sentences(...hints),
    ...actions.filter((action) => action !== false),
  )
}

function landed(show: Show, face: Face, t: Translator): Prompt {
  const { kind, value } = face
  const { name, subject } = whoPlays(show)
  const { rules } = show.setup
  const wedge = WEDGES[kind]
  const title = faceName(face, t)
  const heading = `${subject} landed on ${title}`
  if (wedge.isFree) {
    const then = `Type the letter. A consonant pays ${t.money(value)}, a vowel is free, and a miss or a wrong solve keeps the turn.`
    return prompt(heading, t('say.wedge.free-play', { name }), then, SOLVE)
  }
  // Tiles turned by hand can leave no consonant to ask for.
  if (!hasHidden(show, 'consonants')) return choosing(show, null, t)
  const say = sentences(
    kind !== 'cash' && exclaimed(title, t),
    t('say.round.value', { amount: t.money(value) }),
    wedge.stake?.(t, rules),
    t('say.round.consonant', { name }),
  )
  const instead = mayChoose(show) ? ` They may ${canBuyVowel(show) ? 'buy a vowel or ' : ''}solve instead.` : ''
  const then = `Type the consonant that they call. ${costOfMiss(show)}${instead}`
  return prompt(heading, say, then, ...(mayChoose(show) ? [SOLVE] : []))
}

export type RoundPhase =
  'choosing' | 'landed' | 'wild' | 'express' | `final-${'wheel' | 'letter' | 'solve'}` | keyof typeof OFFERS

export const ROUND_PHASES: Phases<RoundPhase> = {
  ...OFFERS,
  choosing: {
    waiting: 'They can spin, buy a vowel or solve.',
    turnClock: true,
    prompt: (show, t, phase) => choosing(show, phase.wildValue, t),
  },
  landed: {
    waiting: 'They have spun. Ask for their letter.',
    turnClock: true,
    prompt: (show, t, phase) => landed(show, phase.face, t),
  },
  wild: {
    waiting: 'Ask for the consonant for their Wild.',
    turnClock: true,
    prompt(show, t, phase) {
      if (!hasHidden(show, 'consonants')) return choosing(show, null, t)
      const { name, subject } = whoPlays(show)
      return prompt(
        `${subject} plays the Wild`,
        t('say.wedge.wild-played', { name, amount: t.money(phase.value) }),
        `Type the consonant. ${costOfMiss(show)}`,
      )
    },
  },
  express: {
    waiting: 'On the Express they call letters without spinning.',
    turnClock: true,
    prompt(show, t) {
      const { rules } = show.setup
      const { name, subject } = whoPlays(show)
      const wanted = playOf(show, 'round').remaining === 'nothing' ? 'solve' : 'letter'
      return prompt(
        `${subject} rides the Express`,
        afterNotice(show, t, t(`say.wedge.express-${wanted}`, { name })),
        `Type each letter. Consonants pay ${t.money(rules.expressValue)} and vowels cost ${t.money(vowelPriceOf(show))}. Any miss or wrong solve is a Bankrupt.`,
        SOLVE,
      )
    },
  },
  'final-wheel': {
    waiting: 'Give the wheel its Final Spin first.',
    prompt(show, t) {
      const { rules } = show.setup
      return prompt(
        'Final Spin',
        t('say.final.spin'),
        `Spin again if it is not cash.${rules.finalSpinBonus > 0 ? ` ${t.money(rules.finalSpinBonus)} is added to the wedge.` : ''}`,
        onSpace('Give the Final Spin', { type: 'spin' }),
      )
    },
  },
  'final-letter': {
    waiting: 'Ask for their letter first.',
    turnClock: true,
    prompt(show, t) {
      const { name, forTeam } = whoPlays(show)
      return prompt(
        `${name}'s letter${forTeam}`,
        afterNotice(show, t, t('say.final.letter', { name })),
        `Type it. Consonants pay ${t.money(playOf(show, 'round').finalSpin?.value ?? 0)}; vowels are free and pay nothing.`,
      )
    },
  },
  'final-solve': {
    waiting: 'First they solve or pass.',
    prompt(show, t) {
      const { name, forTeam } = whoPlays(show)
      return prompt(
        `${name} may solve${forTeam}`,
        t(show.clock?.leftMs === 0 ? 'say.final.time-up' : 'say.final.solve', { name }),
        `Open the judge if they ${show.clock ? 'answer in time' : 'have an answer'}. A wrong answer or a pass costs nothing.`,
        onSpace(`Pass to ${playerOf(show, nextSeat(show, current(show).id)).name}`, { type: 'pass-turn' }),
        SOLVE,
      )
    },
  },
}
