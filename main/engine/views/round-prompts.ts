import type { Action, Prompt } from '@shared/desk-view'
import { NAMES, type Face } from '@shared/vocabulary'
import { playerOf } from '../core/player'
import { current, nextSeat } from '../core/seats'
import { playOf, type Phase, type Show } from '../core/state'
import { hasHidden } from '../core/tiles'
import { listOf, REMAINING_NOTICES, type Money } from '../core/wording'
import { whyNot } from '../show/decide'
import { mayChoose } from '../show/round'
import { onSpace, prompt, solveAction } from './prompt-parts'

const SOLVE = solveAction('They solve')

function offer(accept: string, decline: string): Action[] {
  return [
    { label: accept, command: { type: 'answer-offer', accept: true }, key: 'Y' },
    { label: decline, command: { type: 'answer-offer', accept: false }, key: 'N' },
  ]
}

function canBuyVowel(show: Show): boolean {
  return hasHidden(show, 'vowels') && current(show).roundMoney >= show.setup.rules.vowelPrice
}

function afterNotice(show: Show, say: string): string {
  const notice = REMAINING_NOTICES[playOf(show, 'round').remaining]
  return notice ? `${notice}. ${say}` : say
}

function choosing(show: Show, wildValue: number | null, money: Money): Prompt {
  const { name, forTeam } = playerOf(show, current(show).id)
  const canSpin = hasHidden(show, 'consonants')
  const canBuy = canBuyVowel(show)
  const canPlayWild = wildValue !== null && !whyNot(show, { type: 'play-wild' })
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

function landed(show: Show, { kind, value }: Face, money: Money): Prompt {
  const { name, subject } = playerOf(show, current(show).id)
  const { rules } = show.setup
  const stakes: Partial<Record<Face['kind'], string>> = {
    mystery: 'A hit lets you keep the money or gamble it.',
    express: 'A hit gets you a ticket to ride.',
    wild: 'A hit takes the Wild, good for one extra consonant.',
    gift: `A hit takes a gift worth ${money(rules.giftValue)}.`,
    prize: 'A hit takes the prize.',
    'half-car': 'A hit takes half a car, and two halves win it.',
    million: `A hit takes the token that puts ${money(rules.millionValue)} in the bonus round.`,
  }
  const heading = `${subject} landed on ${kind === 'cash' ? money(value) : NAMES[kind]}`
  if (kind === 'free-play') {
    const then = `Type the letter. A consonant pays ${money(value)}, a vowel is free, and a miss or a wrong solve keeps the turn.`
    return prompt(heading, `Free Play, ${name}! Any letter, or try to solve. You cannot lose your turn.`, then, SOLVE)
  }
  const say = [
    kind !== 'cash' && `${NAMES[kind]}!`,
    `${money(value)} a letter.`,
    stakes[kind],
    `A consonant, please, ${name}.`,
  ]
  const instead = mayChoose(show) ? ` They may ${canBuyVowel(show) ? 'buy a vowel or ' : ''}solve instead.` : ''
  const then = `Type the consonant that they call. A miss passes the turn.${instead}`
  return prompt(heading, say.filter(Boolean).join(' '), then, ...(mayChoose(show) ? [SOLVE] : []))
}

export function roundPrompt(show: Show, phase: Phase, money: Money): Prompt | null {
  if (show.play?.kind !== 'round' || phase.name === 'settled') return null
  const { rules } = show.setup
  const { id } = current(show)
  const { name, subject, forTeam } = playerOf(show, id)
  const finalValue = money(show.play.finalSpin?.value ?? 0)
  const owesConsonant = phase.name === 'wild' || (phase.name === 'landed' && phase.face.kind !== 'free-play')
  // Tiles turned by hand can leave none to ask for.
  if (owesConsonant && !hasHidden(show, 'consonants')) return choosing(show, null, money)

  switch (phase.name) {
    case 'choosing':
      return choosing(show, phase.wildValue, money)
    case 'landed':
      return landed(show, phase.face, money)
    case 'wild':
      return prompt(
        `${subject} plays the Wild`,
        `One more consonant, ${name}, at ${money(phase.value)} a letter.`,
        'Type the consonant. A miss passes the turn.',
      )
    case 'mystery-offer':
      return prompt(
        'Mystery: keep or flip',
        `${name}, keep your ${money(phase.earned)}, or give it up and flip the wedge? It hides ${money(rules.mysteryPrize)} or a Bankrupt.`,
        'The chances are even. Enter their choice.',
        ...offer('Flip it', `Keep ${money(phase.earned)}`),
      )
    case 'express-offer':
      return prompt(
        'Express: ride or not',
        `${name}, will you ride? No more spins and ${money(rules.expressValue)} a consonant, but one miss is a Bankrupt.`,
        'If they stay off, their turn goes on as usual. Enter their choice.',
        ...offer('Board the Express', 'Stay off'),
      )
    case 'express':
      return prompt(
        `${subject} rides the Express`,
        afterNotice(
          show,
          show.play.remaining === 'nothing' ? `Solve it, ${name}.` : `Another letter, ${name}, or solve.`,
        ),
        `Type each letter. Consonants pay ${money(rules.expressValue)} and vowels cost ${money(rules.vowelPrice)}. Any miss or wrong solve is a Bankrupt.`,
        SOLVE,
      )
    case 'final-wheel':
      return prompt(
        'Final Spin',
        'This spin is mine, and it sets the value of every consonant that is left.',
        `Spin again if it is not cash.${rules.finalSpinBonus > 0 ? ` ${money(rules.finalSpinBonus)} is added to the wedge.` : ''}`,
        onSpace('Give the Final Spin', { type: 'spin' }),
      )
    case 'final-letter':
      return prompt(
        `${name}'s letter${forTeam}`,
        afterNotice(show, `A letter, please, ${name}.`),
        `Type it. Consonants pay ${finalValue}; vowels are free and pay nothing.`,
      )
    case 'final-solve':
      return prompt(
        `${name} may solve${forTeam}`,
        show.clock?.leftMs === 0 ? `That is time, ${name}.` : `Do you know it, ${name}?`,
        `Open the judge if they ${show.clock ? 'answer in time' : 'have an answer'}. A wrong answer or a pass costs nothing.`,
        onSpace(`Pass to ${playerOf(show, nextSeat(show, id)).name}`, { type: 'pass-turn' }),
        SOLVE,
      )
    default:
      return null
  }
}
