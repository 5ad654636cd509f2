import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { ALL, table, WITH_TOKENS } from '../../testing/table'

const PICKING = 'Bo has $500, jump bonus, envelope $30,000, on to the picks'
const GUESSING = `${PICKING}, B, C, D, A, turn-picks, start-clock`
const GIVEN = '_ETTER L_TE T__N NE_ER'

table('the bonus round', ALL, [
  [
    'is played by the highest total',
    'Ann has $499, Bo has $500, jump bonus',
    { status: ['sitting-out', 'turn', 'sitting-out'] },
  ],
  ['whatever the ties below it', 'Hal has $1, jump bonus', { turn: 'Hal' }, { players: 8 }],
  ['gives R S T L N E', PICKING, { board: GIVEN, called: 'ELNRST' }],
  ['hides the picks until all are made', `${PICKING}, B, H, V, A`, { board: GIVEN, phase: 'bonus-picked' }],
  [
    'and shows them together',
    `${PICKING}, A, B, C, H, turn-picks`,
    { board: 'BETTER LATE THAN NE_ER', totals: [0, 500, 0], clock: null },
  ],
  ['needs all four', `${PICKING}, B, H, A, turn-picks`, { refused: 'not-now' }],
  ['allows three consonants', `${PICKING}, B, C, D, F`, { refused: 'consonants-picked' }],
  ['and one vowel', `${PICKING}, A, O`, { refused: 'vowel-picked' }],
  ['refuses a given letter', `${PICKING}, S`, { refused: 'already-called' }],
  ['and the same pick twice', `${PICKING}, B, B`, { refused: 'already-called' }],
  [
    'takes any number of guesses',
    `${GUESSING}, solve wrong, solve wrong, solve wrong, solve right`,
    { phase: 'bonus-answered', totals: [0, 500, 0] },
  ],
  [
    'pays the envelope on a solve, once it is opened',
    `${GUESSING}, solve right, open-envelope`,
    { totals: [0, 30500, 0], scene: { kind: 'envelope', won: true } },
  ],
  ['and only once', `${GUESSING}, solve right, open-envelope, go-on`, { totals: [0, 30500, 0], phase: 'finale' }],
  ['even if the host leaves it shut', `${GUESSING}, solve right, end-show`, { totals: [0, 30500, 0] }],
  ['keeps it shut until the answer is up', `${GUESSING}, open-envelope`, { refused: 'not-now' }],
  [
    'only sounds when time is up',
    `${GUESSING}, wait 30s`,
    { phase: 'bonus-time-up', board: 'BETTER LATE T_AN NE_ER', cues: ['time-up'] },
  ],
  [
    'so a guess given in time can still win',
    `${GUESSING}, wait 30s, solve right, open-envelope`,
    { totals: [0, 30500, 0] },
  ],
  [
    'though a wrong one wins no more time',
    `${GUESSING}, wait 30s, solve wrong`,
    { phase: 'bonus-time-up', clock: '0s stopped' },
  ],
  [
    'opens the envelope unpaid after a loss',
    `${GUESSING}, wait 30s, reveal-puzzle, open-envelope`,
    { totals: [0, 500, 0], scene: { prize: { value: 30000 }, won: false } },
  ],
  ['pays nothing if the show ends in it', `${GUESSING}, end-show`, { totals: [0, 500, 0] }],
])

const SEALED = `${GUESSING}, solve right, bring-envelope`

table('the sealed envelope', ALL, [
  [
    'is not paid yet',
    SEALED,
    { scene: { kind: 'sealed-envelope', seatId: 1, won: true }, totals: [0, 500, 0], line: '' },
  ],
  ['is paid as it opens', `${SEALED}, open-envelope`, { scene: { kind: 'envelope' }, totals: [0, 30500, 0] }],
  ['or if the host leaves', `${SEALED}, skip`, { phase: 'finale', totals: [0, 30500, 0] }],
  ['but not after a loss', `${GUESSING}, reveal-puzzle, bring-envelope, skip`, { totals: [0, 500, 0] }],
  ['waits for the answer', `${GUESSING}, bring-envelope`, { refused: 'not-now' }],
  ['is not gone on from', `${SEALED}, go-on`, { refused: 'not-now' }],
  ['keeps its finalist', `${SEALED}, remove Bo`, { refused: 'not-now' }],
  ['whoever leads or leaves', `${SEALED}, Ann has $900, remove Cy, open-envelope`, { totals: [900, 30500] }],
])

test('nothing names the prize in a sealed envelope', () => {
  const namesPrize = (script) => /30,?[05]00/.test(JSON.stringify(new Game('classic').play(script).facts))
  expect([SEALED, `${SEALED}, open-envelope`].map(namesPrize)).toEqual([false, true])
})

table(
  'the bonus clock',
  ['classic'],
  [
    ['stops for the judge', `${GUESSING}, wait 12s, solve`, { clock: '18s stopped' }],
    ['runs on from there after a wrong guess', `${GUESSING}, wait 12s, solve wrong`, { clock: '18s running' }],
  ],
)

table(
  'the bonus wheel',
  ['classic', 'simple'],
  [
    ['is spun before the puzzle is shown', 'Bo has $500, jump bonus, show-puzzle', { refused: 'not-now' }],
    [
      'and its envelope stays shut',
      'Bo has $500, jump bonus, spin, wait 10s',
      { phase: 'loaded', scene: { kind: 'bonus-wheel', wheel: { wedges: Array(24).fill({ kind: 'envelope' }) } } },
    ],
  ],
)

test.each([1, 2, 3])('TV plays category %i of the three when it is chosen', (number) => {
  const game = new Game('tv').play('Bo has $500, jump bonus')
  const { choices } = game.facts.scene
  expect(choices.toSorted()).toEqual(['Phrase', 'Proverb', 'Saying'])
  expect(game.play(`category ${number}, on to the picks`).facts.scene.category).toBe(choices[number - 1])
})

test('every envelope can be dealt, and $25,000 half of the time', () => {
  const dealt = Array.from(
    { length: 400 },
    (_, seed) => new Game('classic', { seed }).play('Bo has $500, jump bonus').show.play.envelope,
  )
  expect(new Set(dealt.map(({ name, value }) => name ?? value)).size).toBe(9)
  expect(Math.abs(dealt.filter(({ value }) => value === 25000).length - 200)).toBeLessThan(35)
})

const winning = (holder, envelope) =>
  `give ${holder} million, Bo has $500, jump bonus, envelope ${envelope}, on to the picks, B, C, D, A, turn-picks, solve right, open-envelope`

table('tokens in the bonus round', WITH_TOKENS, [
  [
    'a Wild is a fourth consonant',
    `give Bo wild, ${PICKING}, B, C, D, A, V, turn-picks`,
    { board: 'BETTER LATE T_AN NEVER', tokens: ['', '', ''] },
  ],
  [
    'but not a fifth, even with two',
    `give Bo wild, give Bo wild, ${PICKING}, B, C, D, F, G`,
    { refused: 'consonants-picked' },
  ],
  ["another's Wild is no help", `give Ann wild, ${PICKING}, B, C, D, F`, { refused: 'consonants-picked' }],
  ['the Million turns the top envelope into $1,000,000', winning('Bo', '$100,000'), { totals: [0, 1000500, 0] }],
  ['and no other', winning('Bo', '$50,000'), { totals: [0, 50500, 0] }],
  ["another's Million is no help", winning('Ann', '$100,000'), { totals: [0, 100500, 0] }],
  ['a car in an envelope adds its value', winning('Bo', '$48,000'), { totals: [0, 48500, 0] }],
])

const TIE = 'Ann has $500, Cy has $500, jump bonus'
const RUNNING = `${TIE}, show-puzzle, start-tiles`
const BONUS = expect.stringMatching(/^bonus-(category|wheel)$/)

table('a tie for the lead', ALL, [
  [
    'goes to a toss-up among the tied',
    RUNNING,
    { scene: { heading: 'Tie-break' }, status: ['waiting', 'sitting-out', 'waiting'] },
  ],
  ['in which nobody else can buzz', `${RUNNING}, Bo buzzes`, { refused: 'locked-out' }],
  [
    'whose winner plays, and is paid nothing for it',
    `${RUNNING}, Cy answers right, go-on`,
    { phase: BONUS, turn: 'Cy', totals: [500, 0, 500] },
  ],
  [
    'and is repeated when time runs out',
    `${RUNNING}, wait 22s, go-on`,
    { phase: 'loaded', scene: { heading: 'Tie-break', detail: 'Ann and Cy are level' } },
  ],
  [
    'or all of the tied are wrong',
    `${RUNNING}, Ann answers wrong, Cy answers wrong, reveal-puzzle, go-on, show-puzzle, start-tiles, Ann answers right, go-on`,
    { phase: BONUS, turn: 'Ann' },
  ],
  ['until the host names a winner', `${RUNNING}, wait 22s, name Cy`, { phase: BONUS, turn: 'Cy' }],
  ['from among the tied', `${TIE}, name Bo`, { refused: 'no-such-choice' }],
  ['and only in a tie', 'toss-up-1, name Bo', { refused: 'no-tie' }],
  ['can be among all eight', 'jump bonus', { scene: { detail: '8 contestants are level' } }, { players: 8 }],
  ['is won for the finale too', `${TIE}, name Cy, end-show`, { status: ['waiting', 'waiting', 'winner'] }],
  ['is shared if it is never broken', `${TIE}, end-show`, { status: ['winner', 'waiting', 'winner'] }],
])

table('a correction around the bonus round', ALL, [
  ['changes who plays it before it begins', 'Bo has $500, jump bonus, Cy has $600', { phase: BONUS, turn: 'Cy' }],
  ['can make a tie', 'Bo has $500, jump bonus, Cy has $500', { scene: { detail: 'Bo and Cy are level' } }],
  ['changes nothing once it has begun', `${PICKING}, Cy has $600`, { phase: 'bonus-picking', turn: 'Bo' }],
  ['can end a tie', `${TIE}, Cy has $600`, { phase: BONUS, turn: 'Cy' }],
  ['even once its tiles are turning', `${RUNNING}, Bo has $600`, { phase: BONUS, turn: 'Bo' }],
  [
    'brings a third contestant into the tie-break',
    `${RUNNING}, Bo has $500`,
    { scene: { detail: 'Ann, Bo and Cy are level' } },
  ],
  ['leaves a tie-break alone if the same ones lead', `${RUNNING}, Bo has $400`, { phase: 'toss-up-running' }],
  [
    'can make a second tie, which the host can also decide',
    `${TIE}, name Ann, Bo has $600, Cy has $600, name Bo`,
    { phase: BONUS, turn: 'Bo' },
  ],
  [
    'reopens a broken tie for one who was left out of it',
    `${TIE}, name Ann, Bo has $500`,
    { scene: { detail: 'Ann, Bo and Cy are level' } },
  ],
  [
    'even while its answer is up',
    `${RUNNING}, Ann answers right, Bo has $500`,
    { scene: { detail: 'Ann, Bo and Cy are level' } },
  ],
  [
    'keeps the envelope if the same contestant plays',
    `${TIE}, name Ann, envelope $45,000, Ann has $600, on to the picks, reveal-puzzle, open-envelope`,
    { scene: { prize: { value: 45000 } } },
  ],
  [
    "a tie-break's winner leaves: the rest play again",
    `Bo has $500, ${RUNNING}, Ann answers right, remove Ann`,
    { actions: ['Space: Another tie-break'] },
  ],
  ['one of two tied leaves: the other plays', `${RUNNING}, remove Ann`, { phase: BONUS, turn: 'Cy' }],
  ['one of three tied leaves: the tiles go on', `Bo has $500, ${RUNNING}, remove Ann`, { phase: 'toss-up-running' }],
  ['the player leaves: the next highest plays', `Cy has $100, ${PICKING}, remove Bo`, { phase: BONUS, turn: 'Cy' }],
  ['the host can choose another player', 'Bo has $500, jump bonus, turn to Ann', { turn: 'Ann' }],
  ['until the puzzle is up', `${PICKING}, turn to Ann`, { refused: 'not-now' }],
])
