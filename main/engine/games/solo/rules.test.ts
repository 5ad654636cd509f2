import { describe, expect, test } from 'vitest'
import { LIBRARY } from '../../testing/built-in'
import { TestSolo } from './testing/test-solo'

/** Each row is a rule, a script from the deal on, the facts afterwards, and a puzzle other than NEW YEAR'S EVE. */
function table(title, rows) {
  describe(title, () => {
    for (const [rule, script, expected, answer, language = 'English'] of rows) {
      test(rule, () => {
        const alphabet = LIBRARY.alphabets.find(({ name }) => name === language)
        const { facts } = new TestSolo(answer, alphabet).play(`deal ${script}`.trim())
        expect(facts).toMatchObject({ refused: null, ...expected })
      })
    }
  })
}

const SOLVE = "open-solution :new_year's_eve submit"
const FAIL = "open-solution :new_bear's_eve submit"
const win = (value) => `$${value} :n ${SOLVE}`

test('the wheel has these twelve wedges, in this order', () => {
  const { wedges } = new TestSolo().views.scene.wheel
  expect(wedges).toEqual(
    [150, 600, 400, 250, 500, 200, 350, 550, 300, 100, 1000, 450].map((value) => ({ kind: 'cash', value })),
  )
})

// prettier-ignore
table('turns', [
  ['a round starts with seven turns, two vowels and its punctuation', '', { turnsLeft: 7, vowelsLeft: 2, money: 0, board: "_______'____" }],
  ['a spin has no value until it lands', 'spin', { turnsLeft: 6, value: null, cues: ['spin'] }],
  ['a landed spin shows its value', '$600', { value: 600, line: '$600 for each consonant.', cues: ['landed'] }],
  ['a hit uses a turn', '$600 :n', { turnsLeft: 6, money: 600, value: null, board: "N______'____", cues: ['tiles'] }],
  ['a miss uses a turn', '$600 :z', { turnsLeft: 6, money: 0, missed: ['Z'], line: 'No Z.', cues: ['miss'] }],
  ['a consonant pays for each time it appears', '$450 :p', { money: 1350, line: "3 P's × $450 = $1,350." }, 'RED HOT PEPPER'],
  ['a consonant needs a spin', ':n', { refused: 'spin-first', turnsLeft: 7 }],
  ['a spin is good for one consonant', '$600 :nw', { refused: 'spin-first', money: 600 }],
  ['a poor spin cannot be spun again', '$100 spin', { refused: 'call-first', turnsLeft: 6, value: 100 }],
  ['no letter is taken during a spin', 'spin :n', { refused: 'spinning', money: 0 }],
  ['the setting applies at once before the first spin', 'turns=3', { turns: 3, turnsLeft: 3 }],
  ['and not after it', '$100 :z turns=20', { turns: 7, turnsLeft: 6 }],
  ['but to the next round', '$100 :z turns=20 give-up deal', { turnsLeft: 20 }],
])

// prettier-ignore
table('vowels', [
  ['one costs $100 however often it appears, and no turn', '$600 :ne', { money: 500, turnsLeft: 6, vowelsLeft: 1, board: "NE__E__'_E_E", line: "A vowel for $100. 4 E's." }],
  ['a missed one costs the same', '$600 :nu', { money: 500, vowelsLeft: 1, missed: ['U'] }],
  ['exactly $100 is enough', '$100 :ne', { money: 0 }],
  ['less is not', '$150 :nua', { refused: 'too-poor', money: 50, vowelsLeft: 1, message: 'A vowel costs $100, and you have $50 in this round.' }],
  ['the total cannot pay', `${win(600)} deal :e`, { refused: 'too-poor', total: 600 }],
  ['two a round at most', '$600 :nuie', { refused: 'vowels-spent', money: 400 }],
  ['each round has its own two', '$600 :nui give-up deal', { vowelsLeft: 2 }],
  ['one bought after a spin leaves the spin standing', '$600 :n $250 :ew', { money: 750, turnsLeft: 5 }],
  ['none is sold once none remains', '$600 :neo', { refused: 'no-vowels', money: 500, notice: 'No vowels remain' }, 'NEW RED SLED'],
])

// prettier-ignore
table('refusals cost nothing', [
  ['a hit called again', '$600 :n $250 :N', { refused: 'tried', value: 250, money: 600, turnsLeft: 5, message: 'You have tried N: every N is on the board.' }],
  ['a miss called again', '$600 :z $250 :z', { refused: 'tried', value: 250, missed: ['Z'], message: 'You have tried Z: there is no Z.' }],
  ['a vowel bought again', '$600 :nee', { refused: 'tried', money: 500, vowelsLeft: 1 }],
  ['a digit', '$600 :7', { refused: 'no-letter', value: 600, message: '“7” is not a letter.' }],
  ['a letter of another alphabet', '$600 :ж', { refused: 'no-letter', message: "“ж” is not in this puzzle's alphabet." }],
  ['a new puzzle in mid-round', '$600 :n deal', { refused: 'playing', money: 600 }],
  ['case never matters', '$600 :N $100 :w', { money: 700 }],
])

// prettier-ignore
table('solving', [
  ['right adds the round to the total', win(600), { total: 600, board: "NEWYEAR'SEVE", verdict: { won: true, headline: 'Solved! +$600' }, cues: ['solve'] }],
  ['wrong loses the round only', `${win(600)} deal $250 :n ${FAIL}`, { total: 600, board: "NEWYEAR'SEVE", verdict: { won: false, remark: "You said NEW BEAR'S EVE", mistakes: [expect.any(Number)] } }],
  ['there is one attempt', `${FAIL} open-solution`, { refused: 'no-round' }],
  ['a win is paid once', `${win(600)} submit`, { refused: 'no-round', total: 600 }],
  ['before any spin', SOLVE, { total: 0, verdict: { won: true }, bests: [] }],
  ['during a spin, which lands', 'spin open-solution', { typed: '___________', value: 150, turnsLeft: 6 }],
  ['put aside, it keeps the spin', '$600 open-solution :ne close-solution :n', { money: 600, typed: null }],
  ['the missing letters are enough', '$600 :ne open-solution :wyarsv submit', { verdict: { won: true } }],
  ['the whole phrase fills the same tiles', '$600 :ne open-solution :NEW_year’s_EVE', { typed: 'WYARSV' }],
  ['an empty solution is not an attempt', 'open-solution submit', { refused: 'unfinished', verdict: null }],
  ['nor is half of one', 'open-solution :newyearsev submit', { refused: 'unfinished', message: 'Fill in 1 more tile first. Your attempt is not spent.' }],
  ['a letter too many is refused', 'open-solution :newyearseves', { refused: 'full', typed: 'NEWYEARSEVE' }],
  ['so is one that has been tried', '$600 :z open-solution :nz', { refused: 'tried', typed: 'N__________' }],
  ['and one that is no letter', 'open-solution :n7', { refused: 'no-letter' }],
  ['a letter can be erased', 'open-solution :nex erase', { typed: 'NE_________' }],
  ['giving up shows the answer and pays nothing', '$600 :n give-up', { total: 0, board: "NEWYEAR'SEVE", verdict: { won: false } }],
])

// prettier-ignore
table('when the player must solve', [
  ['the last turn warns', 'turns=2 $600 :n $100', { typed: null, advice: 'Last turn: buy any vowel first, as you must then solve.' }],
  ['turns run out', '$100 :b $100 :c $100 :d $100 :f $100 :g $100 :h $100 :n', { turnsLeft: 0, typed: '__________', prompt: 'Time to solve' }],
  ['there is no spin then', 'turns=1 $600 :n spin', { refused: 'must-solve', message: 'No turns are left, so you must solve.' }],
  ['and no way back', 'turns=1 $600 :n close-solution', { refused: 'must-solve' }],
  ['consonants run out', '$600 :t $600 :p spin', { refused: 'must-solve', turnsLeft: 5, notice: 'Only vowels remain' }, 'TIP TOP POT'],
  ['with every letter up, it only needs locking in', '$100 :to $100 :p submit', { total: 300 }, 'TOP POT'],
  ['a puzzle with no consonant is solved from the start', ':aioiou submit', { verdict: { won: true } }, 'AI OI OU'],
])

// prettier-ignore
table('other alphabets', [
  ['a plain letter turns its accented forms', '$600 :ce', { board: 'C__ÉC_È_E' }, 'CAFÉ CRÈME'],
  ['accents may be typed or left out', 'open-solution :café_creme submit', { verdict: { won: true } }, 'CAFÉ CRÈME'],
  ['a letter of its own is called by itself', '$100 :n', { board: 'N___', money: 100 }, 'NIÑO', 'Spanish'],
  ['ß fills two tiles', 'open-solution :straße submit', { verdict: { won: true } }, 'STRASSE', 'German'],
  ['Greek', '$100 :ςό open-solution :κόσμος submit', { verdict: { won: true }, total: 100 }, 'ΚΟΣΜΟΣ', 'Greek'],
])

// prettier-ignore
table('scores', [
  ['the five best rounds are kept, best first', [100, 600, 250, 1000, 150, 400].map(win).join(' deal '), { bests: [1000, 600, 400, 250, 150], total: 2500 }],
  ['a best round is announced', `${win(100)} deal ${win(150)}`, { verdict: { remark: 'Your best round yet' } }],
  ['so is a best run', `${win(600)} deal ${win(150)}`, { verdict: { remark: 'Your best run yet' }, heading: 'Solo · 2 in a row' }],
  ['a wrong solution ends a run', `${win(600)} deal ${win(150)} deal ${FAIL} deal ${win(600)}`, { bestRun: { rounds: 2, money: 750 }, heading: 'Solo' }],
  ['so does giving up', `${win(600)} deal give-up deal ${win(150)}`, { bestRun: { rounds: 1, money: 600 } }],
  ['a reset clears the total and keeps the records', `${win(600)} reset-total`, { total: 0, bests: [600] }],
  ['undoing it keeps what was won since', `${win(600)} reset-total deal ${win(150)} undo-reset`, { total: 750 }],
  ['it is undone once', `${win(600)} reset-total undo-reset undo-reset`, { refused: 'nothing', total: 600 }],
  ['a second press cannot spoil the undo', `${win(600)} reset-total reset-total`, { refused: 'nothing' }],
  ['a new pack takes back a puzzle that has not been spun for', 'pack=other', { prompt: 'Ready to play?' }],
  ['and waits for one that has', '$600 :n pack=other', { money: 600 }],
])
