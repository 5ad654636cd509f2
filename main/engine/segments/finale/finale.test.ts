import { expect, test } from 'vitest'
import { apply } from '../../core/apply'
import { Game } from '../../testing/game'
import { table } from '../../testing/table'

const FINALE = 'Ann has $100, Bo has $300, Cy has $200, jump finale'
const NOBODY = ['waiting', 'waiting', 'waiting']
const BO = { status: ['waiting', 'winner', 'waiting'], say: 'Bo wins with $300! Thank you for playing.' }
const CHAMPION = { ...BO, cues: ['theme'], actions: [] }

// prettier-ignore
table('the finale', ['classic'], [
  ['opens with nobody named, and the show over', FINALE, { scene: { heldBack: 3, standings: { length: 3 } }, status: NOBODY, cues: [], line: '', say: 'It is time for the final standings.', actions: ['Space: Announce third place', 'Straight to the champion'], desk: { isOver: true } }],
  ['names third', `${FINALE}, go-on`, { scene: { heldBack: 2 }, status: NOBODY, cues: ['place-announced'], label: 'Announce third place', say: 'In third place, with $100: Ann!' }],
  ['then second', `${FINALE}, go-on, go-on`, { scene: { heldBack: 1 }, status: NOBODY, cues: ['place-announced'], say: 'In second place, with $200: Cy! And the title goes to…', actions: ['Space: Announce the champion'] }],
  ['then the champion', `${FINALE}, go-on, go-on, go-on`, CHAMPION],
  ['and no more', `${FINALE}, go-on, go-on, go-on, go-on`, { refused: 'not-now' }],
  ['is cut short by ending the show', `${FINALE}, go-on, end-show`, CHAMPION],
  ['or by a skip', `${FINALE}, skip`, CHAMPION],
  ['is left out by ending the show earlier', 'Bo has $300, end-show', CHAMPION],
  ['names those who share second together', 'Bo has $300, jump finale, go-on', { scene: { heldBack: 1 }, say: 'Sharing second place, on $0: Ann and Cy! And the title goes to…' }],
  ['and third', `${FINALE}, add Di, Di has $100, go-on`, { scene: { heldBack: 2 }, say: 'Sharing third place, on $100: Ann and Di!' }],
  ['has no second behind joint champions', 'Ann has $5, Bo has $5, jump finale, go-on', { scene: { heldBack: 1 }, say: 'In third place, with $0: Cy! And the title goes to…' }],
  ['has one press when all are level', 'jump finale, go-on', { status: ['winner', 'winner', 'winner'], cues: ['theme'] }],
  ['and for two contestants', 'Bo has $300, jump finale, go-on', { status: ['waiting', 'winner'], cues: ['theme'] }, { players: 2 }],
  ['follows a correction', `${FINALE}, go-on, Ann has $250, go-on`, { say: 'In second place, with $250: Ann! And the title goes to…' }],
  ['and a leaver', `${FINALE}, go-on, remove Ann`, { actions: ['Space: Announce the champion'] }],
])

test('a journal from before the countdown ends on the champion', () => {
  const game = new Game('classic').play('Bo has $300')
  game.show = apply(game.show, [
    { type: 'segment-entered', segment: game.show.setup.rundown.length - 1 },
    { type: 'phase-changed', phase: { name: 'finale' } },
  ])
  expect(game.facts).toMatchObject(BO)
  expect(game.facts.scene).not.toHaveProperty('heldBack')
})
