import type { Rules } from '@shared/show-parts'
import { TOKENS, WHEEL_TOKENS, type Special, type TokenKind } from '@shared/vocabulary'

export const GROUPS = [
  'A turn',
  'The end of a round',
  'Final Spin',
  'Bonus round',
  'Tokens',
  'Toss-ups',
  'Hints',
] as const

/** The rules that hold a `Value`. */
type RuleOf<Value> = { [Name in keyof Rules]: Rules[Name] extends Value ? Name : never }[keyof Rules]

type Control =
  | {
      kind: 'choice'
      rule: RuleOf<string | number | boolean>
      choices: [value: string | number | boolean, name: string][]
    }
  | { kind: 'amount'; rule: RuleOf<number> }
  | { kind: 'seconds'; rule: RuleOf<number> }
  | { kind: 'optional-seconds'; rule: RuleOf<number | null>; usual: number }
  | { kind: 'places'; rule: RuleOf<number[]> }
  | { kind: 'tokens'; rule: RuleOf<TokenKind[]>; among: readonly TokenKind[] }

/** A setting for one special wedge is shown under that wedge's switch. */
export type Setting = Control & { under: (typeof GROUPS)[number] | Special; name: string; line: string }

type SettingFor<Name, Each = Setting> = Each extends Setting
  ? Name extends Each['rule']
    ? Omit<Each, 'rule'>
    : never
  : never

/** Every rule must be here, with a control that suits its type. `specials` is the switches of `SPECIAL_LINES`. */
const TABLE: { [Name in Exclude<keyof Rules, 'specials'>]: SettingFor<Name> } = {
  vowelPrice: {
    under: 'A turn',
    kind: 'amount',
    name: 'Price of a vowel',
    line: 'Paid from round money, hit or miss.',
  },
  afterLanding: {
    under: 'A turn',
    kind: 'choice',
    name: 'After a spin',
    line: 'What they may do once the wheel stops on cash.',
    choices: [
      ['anything', 'Consonant, vowel or solve'],
      ['consonant', 'A consonant only'],
    ],
  },
  repeatedLetter: {
    under: 'A turn',
    kind: 'choice',
    name: 'A letter called twice',
    line: 'Letting them try again is kinder to children.',
    choices: [
      ['loses-turn', 'Loses the turn'],
      ['refused', 'Try again, at no cost'],
    ],
  },
  solverMinimum: {
    under: 'The end of a round',
    kind: 'amount',
    name: 'Least for a solve',
    line: 'A solver with less round money is topped up to this.',
  },
  placePrizes: {
    under: 'The end of a round',
    kind: 'places',
    name: 'Runners-up',
    line: 'Paid to those who did not solve, in order of round money.',
  },
  finalSpinBonus: {
    under: 'Final Spin',
    kind: 'amount',
    name: 'Added to the wedge',
    line: 'Each consonant pays the wedge you spun, plus this.',
  },
  finalSolve: {
    under: 'Final Spin',
    kind: 'choice',
    name: 'A chance to solve',
    line: 'When they may answer, having called a letter.',
    choices: [
      ['every-letter', 'After every letter'],
      ['after-hit', 'Only after a hit'],
    ],
  },
  finalSolveSeconds: {
    under: 'Final Spin',
    kind: 'optional-seconds',
    usual: 3,
    name: 'Clock for an answer',
    line: 'It only sounds. You still rule on the answer.',
  },
  bonusSeconds: {
    under: 'Bonus round',
    kind: 'seconds',
    name: 'Time to solve',
    line: 'They guess as often as they like until it runs out.',
  },
  bonusCategories: {
    under: 'Bonus round',
    kind: 'choice',
    name: 'Category',
    line: 'Whether the finalist has a say. A pinned puzzle leaves no choice.',
    choices: [
      [1, 'Is dealt'],
      [2, 'Pick one of two'],
      [3, 'Pick one of three'],
    ],
  },
  keptByAnyone: {
    under: 'Tokens',
    kind: 'tokens',
    among: WHEEL_TOKENS,
    name: 'Kept without solving',
    line: 'The solver keeps every token. The others keep only these.',
  },
  bankruptTakesKept: {
    under: 'Tokens',
    kind: 'tokens',
    among: TOKENS,
    name: 'Lost to a later Bankrupt',
    line: 'Bankrupt always takes this round’s tokens. It takes these from earlier rounds too.',
  },
  prizesCount: {
    under: 'Tokens',
    kind: 'choice',
    name: 'Prizes, cars and named envelopes',
    line: 'A dear prize can decide the show by itself.',
    choices: [
      [true, 'Add their value to the total'],
      [false, 'Do not count in the score'],
    ],
  },
  answerSeconds: {
    under: 'Toss-ups',
    kind: 'optional-seconds',
    usual: 5,
    name: 'Clock after a buzz',
    line: 'It only sounds. You still rule on the answer.',
  },
  wrongAnswerCost: {
    under: 'Toss-ups',
    kind: 'amount',
    name: 'Cost of a wrong answer',
    line: 'It comes off the total, which never goes below zero.',
  },
  hints: {
    under: 'Hints',
    kind: 'choice',
    name: 'A puzzle’s hint',
    line: 'Only some puzzles have one.',
    choices: [
      ['on-request', 'When you show it'],
      ['from-start', 'From the start, free'],
    ],
  },
  hintPrice: {
    under: 'Hints',
    kind: 'amount',
    name: 'Price of a hint',
    line: 'Paid from round money, or taken off a toss-up.',
  },
  freePlayValue: { under: 'free-play', kind: 'amount', name: 'Free Play pays', line: 'For each consonant that turns.' },
  mysteryValue: { under: 'mystery', kind: 'amount', name: 'Mystery pays', line: 'For each consonant, if not flipped.' },
  mysteryPrize: { under: 'mystery', kind: 'amount', name: 'A lucky flip pays', line: 'Into round money.' },
  expressValue: { under: 'express', kind: 'amount', name: 'Express pays', line: 'For each consonant on the ride.' },
  wildAtOnceBonus: {
    under: 'wild',
    kind: 'amount',
    name: 'Extra for a Wild played at once',
    line: 'Added to the wedge for each consonant.',
  },
  giftValue: { under: 'gift', kind: 'amount', name: 'A gift is worth', line: 'Added to the total once it is kept.' },
  millionValue: {
    under: 'million',
    kind: 'amount',
    name: 'The top envelope becomes',
    line: 'For a finalist who holds the token.',
  },
}

export const SPECIAL_LINES: Record<Special, string> = {
  bankrupt:
    'Takes their round money and this round’s tokens, and ends the turn. Mystery, Express and Million have their own.',
  'lose-turn': 'Ends the turn, and takes nothing.',
  'free-play': 'Any letter or a solve, with no penalty for a miss.',
  mystery: 'After a hit they may flip it: a big prize or a Bankrupt, evenly.',
  express: 'After a hit they may keep calling without spinning. A miss is a Bankrupt.',
  wild: 'A token that is good for one more consonant.',
  gift: 'A token that is worth a fixed amount.',
  prize: 'A token for something from your list of prizes.',
  'half-car': 'Two of these tokens win a car from your list.',
  million: 'A sliver between two Bankrupts. Its token raises the top cash envelope.',
  steal: 'A hit also takes all the round money of the richest rival.',
  custom: 'Your own words, such as a dare. It then plays as cash.',
}

const SETTINGS = Object.entries(TABLE).map(([rule, setting]) => ({ ...setting, rule }) as Setting)

export const settingsUnder = (heading: Setting['under']): Setting[] => SETTINGS.filter(({ under }) => under === heading)
