import { expect, test } from 'vitest'
import { Game } from '../testing/game'
import { ALL, table } from '../testing/table'

const helped = (help, script) => `Ann gets help ${help}, ${script}`

// prettier-ignore
table('help for one player', ALL, [
  ['no-bankrupt keeps the money and passes the turn', helped('no-bankrupt', 'round-1, $500, T, Bankrupt'), { round: [2000, 0, 0], turn: 'Bo', cues: ['landed', 'lose-turn'] }],
  ['and is theirs alone', helped('no-bankrupt', 'round-1, pass-turn, $500, T, Bankrupt'), { round: [0, 0, 0], cues: ['landed', 'bankrupt'] }],
  ['free-vowels needs no money', helped('free-vowels', 'round-1, E'), { round: [0, 0, 0], board: '_E__E_ ___E ____ _E_E_', turn: 'Ann' }],
  ['and is theirs alone too', helped('free-vowels', 'round-1, pass-turn, E'), { refused: 'cannot-afford-vowel' }],
  ['second-try keeps the spin', helped('second-try', 'round-1, $500, Z, T'), { round: [2000, 0, 0], turn: 'Ann' }],
  ['it forgives a wrong solve', helped('second-try', 'round-1, solve wrong'), { turn: 'Ann', line: 'That is not it. Have another go!' }],
  ['but only one miss a turn', helped('second-try', 'round-1, $500, Z, T, $500, Q'), { turn: 'Bo' }],
  ['and another in their next turn', helped('second-try', 'round-1, $500, Z, Q, pass-turn, pass-turn, $500, X'), { turn: 'Ann' }],
  ['it holds in a Final Spin', helped('second-try', 'round-1, call-final-spin, $500, Z'), { turn: 'Ann', phase: 'final-letter' }],
  ['head-start arms their buzzer at once', helped('head-start', 'toss-up-1, Ann buzzes'), { phase: 'judging' }],
  ['and not the others', helped('head-start', 'toss-up-1, wait 1.9s, Bo buzzes'), { refused: 'head-start' }],
  ['until two seconds have run', helped('head-start', 'toss-up-1, wait 2s, Bo buzzes'), { phase: 'judging' }],
  ['or until they are out', helped('head-start', 'toss-up-1, Ann answers wrong, Bo buzzes'), { phase: 'judging' }],
  ['the host can still buzz for anyone', helped('head-start', 'toss-up-1, buzz for Bo'), { phase: 'judging' }],
  ['the same help twice changes nothing', helped('head-start', 'Ann gets help head-start'), { refused: 'nothing-changed' }],
])

// prettier-ignore
table('help on the Express', ['tv'], [
  ['no-bankrupt', helped('no-bankrupt', 'round-3, Express, T, accept, Z'), { round: [4000, 0, 0], turn: 'Bo' }],
  ['second-try', helped('second-try', 'round-3, Express, T, accept, Z'), { round: [4000, 0, 0], phase: 'express' }],
])

test('the board shows nothing of who has help', () => {
  const seatOptions = [{ helps: ['no-bankrupt', 'free-vowels', 'second-try', 'head-start'], computer: null }]
  const [plain, helped] = [{}, { seatOptions }].map((options) => new Game('tv', options).play('round-1, $500, T').facts)
  const forRoom = ({ scene, line, log, cues, status }) => ({ scene, line, log, cues, status })
  expect(forRoom(helped)).toEqual(forRoom(plain))
  expect(helped.desk.seats.map(({ helps }) => helps.length)).toEqual([4, 0, 0])
  expect(new Game('tv').play('round-1, Ann gets help second-try').facts.log).toEqual([])
})
