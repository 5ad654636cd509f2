import { expect, test } from 'vitest'
import { setupOf } from '../../testing/built-in'
import { check } from '../../testing/table'

const rules = { ...setupOf('classic', [], 1).rules, answerSeconds: 5, wrongAnswerCost: 300 }

// prettier-ignore
test.each([
  ['a buzz starts the answer clock', 'toss-up-1, Ann buzzes', { clock: '5s running' }],
  ['which only sounds', 'toss-up-1, Ann buzzes, wait 5s', { phase: 'judging', cues: ['time-up'] }],
  ['the tiles go on from where they were', 'toss-up-1, wait 0.4s, Ann buzzes, wait 5s, never-mind', { phase: 'toss-up-running', clock: '0.6s running' }],
  ['its time does not use up a head start', 'Cy gets help head-start, toss-up-1, buzz for Ann, wait 3s, never-mind, Bo buzzes', { refused: 'head-start' }],
  ['a solve in a round has no such clock', 'round-1, solve', { clock: null }],
  ['a wrong answer costs its price', 'Ann has $1000, toss-up-1, Ann answers wrong', { totals: [700, 0, 0], clock: '1s running', log: expect.arrayContaining(['That costs $300.']) }],
  ['but no more than they have', 'Ann has $100, toss-up-1, Ann answers wrong', { totals: [0, 0, 0] }],
  ['and nothing in a tie-break', 'Ann has $900, Bo has $900, jump bonus, show-puzzle, start-tiles, Ann answers wrong', { totals: [900, 900, 0] }],
])('%s', (_, script, expected) => check('classic', script, expected, { rules }))
