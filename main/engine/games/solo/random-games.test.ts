import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LIBRARY } from '../../testing/built-in'
import { TestSolo } from './testing/test-solo'

const RUNS = { seed: 5, numRuns: 40 }
const ANSWERS = LIBRARY.packs.get('built-in:solo').puzzles.map(({ answer }) => answer)
const TYPES = ['deal', 'spin', 'land', 'open-solution', 'close-solution', 'erase', 'submit', 'give-up']

const plain = (...types) => fc.constantFrom(...types).map((type) => ({ type }))
const gameOf = (keys) =>
  fc.array(
    fc.record({
      wedge: fc.nat(11),
      move: fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom(...keys).map((key) => ({ type: 'key', key })) },
        { weight: 12, arbitrary: plain('deal', 'spin', 'land', 'close-solution') },
        { weight: 2, arbitrary: plain(...TYPES, 'reset-total', 'undo-reset') },
        { weight: 1, arbitrary: fc.integer({ min: 1, max: 9 }).map((turns) => ({ type: 'set-turns', turns })) },
      ),
    }),
    { minLength: 30, maxLength: 90, size: 'max' },
  )
const anyGame = gameOf([..."etaoinsrhldcumZQ 7'"])

function step(sitting, { move, wedge }) {
  sitting.wedge = wedge
  return sitting.send(move)
}

/** Does only what the screen offers, knowing the answer. Returns whether the round ended. */
function finish(sitting) {
  for (let presses = 0; presses < 200; presses++) {
    const { scene, desk } = sitting.views
    if (scene.round?.verdict) return true
    const lead =
      desk.prompt.actions.find(({ primary }) => primary) ?? (scene.wheel.spinningFrom && desk.prompt.actions[0])
    const due = scene.round?.pencilled?.find(({ letter }) => letter === null)
    const right = due && sitting.solo.round.puzzle.rows[Math.floor(due.index / 14)][due.index % 14]
    const letter = desk.pad.find(({ letter, allowed, vowel }) => allowed && (due ? letter === right : !vowel))?.letter
    expect(sitting.send(lead?.move ?? { type: 'key', key: letter }).refusal).toBeNull()
  }
  return false
}

test('money and turns add up, a refusal changes nothing, and no state is a dead end', () => {
  let paid = 0
  fc.assert(
    fc.property(fc.constantFrom(...ANSWERS), anyGame, (answer, game) => {
      const sitting = new TestSolo(answer)
      const book = { money: 0, spins: 0, vowels: 0, total: 0, cleared: 0 }
      for (const each of game) {
        const [before, { value, typed }] = [sitting.solo, sitting.facts]
        const { type, key } = each.move
        if (step(sitting, each).refusal) {
          expect(sitting.solo).toBe(before)
          continue
        }
        if (type === 'deal') Object.assign(book, { money: 0, spins: 0, vowels: 0 })
        if (type === 'spin') book.spins++
        if (type === 'key' && typed === null && /[aeiou]/.test(key))
          [book.money, book.vowels] = [book.money - 100, book.vowels + 1]
        else if (type === 'key' && typed === null) book.money += value * (answer.split(key.toUpperCase()).length - 1)
        if (type === 'submit' && sitting.facts.verdict.won) book.total += book.money
        if (type === 'reset-total') [book.cleared, book.total] = [book.total, 0]
        if (type === 'undo-reset') book.total += book.cleared

        const { money = 0, turns = 0, turnsLeft = 0, vowelsLeft = 2, total } = sitting.facts
        expect([money, turns - turnsLeft, 2 - vowelsLeft, total]).toEqual([
          book.money,
          book.spins,
          book.vowels,
          book.total,
        ])
        expect(Math.min(money, turnsLeft, vowelsLeft)).toBeGreaterThanOrEqual(0)
      }
      const wasOver = Boolean(sitting.facts.verdict)
      expect(finish(sitting)).toBe(true)
      const { verdict, money, total } = sitting.facts
      const prize = verdict.won && !wasOver ? money : 0
      expect(total).toBe(book.total + prize)
      paid += prize
    }),
    RUNS,
  )
  expect(paid).toBeGreaterThan(15_000)
})

test('until a round ends, no view, cue or refusal depends on a hidden letter', () => {
  let compared = 0
  // The twins differ in every letter that the game never calls.
  const twinOf = (answer) => answer.replace(/[BCDFGHJKMPVWY]/g, 'X').replace(/[IO]/g, 'U')
  fc.assert(
    fc.property(fc.constantFrom(...ANSWERS), gameOf([...'rstlnzqea 7']), (answer, game) => {
      const [one, twin] = [new TestSolo(answer), new TestSolo(twinOf(answer))]
      for (const each of game) {
        const [a, b] = [one, twin].map((sitting) => [step(sitting, each).refusal, sitting.cues, sitting.views])
        if (one.facts.verdict) break
        expect(JSON.stringify(a)).toBe(JSON.stringify(b))
        compared++
      }
    }),
    RUNS,
  )
  expect(compared).toBeGreaterThan(1000)
})
