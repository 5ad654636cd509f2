import type { StepKey } from '@shared/keys'
import type { Alphabet } from '@shared/puzzles'
import type { SoloView } from '@shared/solo'
import type { SoloAction, SoloMove } from '@shared/solo-commands'
import type { Round, Solo } from '@shared/solo-state'
import type { Money } from '../../core/wording'
import { isVowel } from '../../puzzle/alphabet'
import { hiddenCells } from '../../puzzle/puzzle'
import { whyNot } from './decide'
import { timesShown, vowelRefusal } from './letters'
import { isCommitted, isPlaying, mustSolve, valueAt, VOWEL_PRICE } from './state'

type Offer = Pick<SoloAction, 'label' | 'key' | 'move'>

/** `lead` marks the suggested choice. */
interface Advice {
  heading: string
  detail: string
  offers: Offer[]
  lead?: Offer
}

const offer = (label: string, key: Offer['key'], move: SoloMove): Offer => ({ label, key, move })

const START = offer('Start', 'Space', { type: 'deal' })
const NEXT = offer('Next puzzle', 'Space', { type: 'deal' })
const SPIN = offer('Spin', 'Space', { type: 'spin' })
const HURRY = offer('Skip', 'Space', { type: 'land' })
const SOLVE = offer('Solve', 'Enter', { type: 'open-solution' })
const SUBMIT = offer('Lock it in', 'Enter', { type: 'submit' })
const ERASE = offer('Erase', 'Backspace', { type: 'erase' })
const BACK = offer('Not yet', 'Esc', { type: 'close-solution' })

function solving(round: Round, guess: string[]): Advice {
  const hidden = hiddenCells(round.puzzle).length
  const offers = mustSolve(round) ? [SUBMIT, ERASE] : [SUBMIT, ERASE, BACK]
  if (hidden === 0) return { heading: 'Every letter is up', detail: 'Lock it in to win.', offers, lead: SUBMIT }
  if (guess.length === hidden)
    return { heading: 'Is that your answer?', detail: 'Read it over: you have one attempt.', offers, lead: SUBMIT }
  const heading = mustSolve(round) ? 'Time to solve' : 'Type your solution'
  return { heading, detail: 'Type or click the missing letters, or type the whole phrase.', offers }
}

function playing({ stop }: Solo, round: Round, money: Money): Advice {
  const { phase, turnsLeft } = round
  if (phase.name === 'spinning')
    return { heading: 'The wheel is spinning', detail: 'Have a consonant ready.', offers: [HURRY, SOLVE] }
  const mayBuy = vowelRefusal(round, money) === null
  if (phase.name === 'calling') {
    const last = mayBuy ? 'Last turn: buy any vowel first, as you must then solve.' : 'Last turn: you must then solve.'
    const detail = turnsLeft === 0 ? last : 'Type it, or click it on the right.'
    return { heading: `Call a consonant for ${money(valueAt(stop))}`, detail, offers: [SPIN, SOLVE] }
  }
  const buying = `To buy a vowel for ${money(VOWEL_PRICE)}, type it or click it.`
  const heading = mayBuy ? 'Spin, buy a vowel or solve' : 'Spin the wheel'
  return { heading, detail: mayBuy ? buying : 'Or solve, if you know it.', offers: [SPIN, SOLVE], lead: SPIN }
}

function adviceFor(solo: Solo, money: Money): Advice {
  const { round } = solo
  if (!round) return { heading: 'Ready to play?', detail: 'Use the keys or the mouse.', offers: [START], lead: START }
  if (round.phase.name !== 'over') return round.guess ? solving(round, round.guess) : playing(solo, round, money)
  const heading = { solved: 'You solved it!', wrong: 'That was not it', 'given-up': 'You gave up' }[round.phase.ending]
  return { heading, detail: `Your total is ${money(solo.total)}.`, offers: [NEXT], lead: NEXT }
}

/** For keys that no button takes: Space separates two words, and the rest are refused with a reason. */
const UNOFFERED: Record<StepKey, SoloMove> = {
  Space: { type: 'key', key: ' ' },
  Enter: SOLVE.move,
  Backspace: ERASE.move,
}

export function moveFor(solo: Solo, key: StepKey, money: Money): SoloMove {
  return adviceFor(solo, money).offers.find((each) => each.key === key)?.move ?? UNOFFERED[key]
}

export function deskOf(solo: Solo, pack: SoloView['pack'], packAlphabet: Alphabet, money: Money): SoloView {
  const { round } = solo
  const { heading, detail, offers, lead } = adviceFor(solo, money)
  const alphabet = round?.alphabet ?? packAlphabet
  const actions = offers.map((each) => ({
    ...each,
    primary: each === lead,
    whyNot: whyNot(solo, each.move, money)?.message ?? null,
  }))
  return {
    name: 'solo',
    prompt: { heading, detail, actions },
    pad: [...alphabet.letters].map((letter) => {
      const isTried = round?.puzzle.called.includes(letter) ?? false
      return {
        letter,
        vowel: isVowel(letter, alphabet),
        tried: round && isTried ? (timesShown(round, letter) > 0 ? 'hit' : 'miss') : null,
        allowed: !isTried && whyNot(solo, { type: 'key', key: letter }, money) === null,
      }
    }),
    playing: isPlaying(round),
    committed: isCommitted(round),
    turns: solo.turns,
    pack,
    bestRounds: solo.bestRounds,
    bestRun: solo.bestRun,
    cleared: solo.cleared,
  }
}
