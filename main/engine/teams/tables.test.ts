import { expect, test } from 'vitest'
import { hasStage } from '../core/state'
import { Game } from '../testing/game'
import { ALL, table } from '../testing/table'

const TABLES = { names: ['Owls', 'Foxes', 'Zed'], members: [['Ann', 'Bo', 'Cy', 'Di'], ['Ed', 'Flo'], []] }
const [OWLS, FOXES] = ['| Ann Bo Cy Di', '| Ed Flo']

function tableTable(title, presets, rows) {
  const withTables = rows.map(([rule, script, expected, options = TABLES]) => [rule, script, expected, options])
  table(title, presets, withTables)
}

test.each([
  [[['Ann'], ['Bo']], true, [8, 9]],
  [[['Ann'], []], false, [0, 1]],
  [[['Ann'], ['Bo'], ['Cy']], false, [0, 1, 2]],
  [undefined, false, [0, 1]],
])('with the members %j, the stage is %s and the places are %j', (members, stage, places) => {
  const { show } = new Game('classic', { players: places.length, members })
  expect([hasStage(show), show.seats.map(({ place }) => place)]).toEqual([stage, places])
})

test("no seat takes a stage team's colour, at the start or later", () => {
  const placesIn = ({ show }) => show.seats.map(({ place }) => place)
  const twelve = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13]
  expect(placesIn(new Game('classic', { names: [...'ABCDEFGHIJKL'] }))).toEqual(twelve)
  expect(placesIn(new Game('classic', { players: 8 }).play('add W, add X, add Y, add Z'))).toEqual(twelve)
})

test('two teams that began with no stage never get one', () => {
  const game = new Game('classic', { names: ['Owls', 'Foxes'], members: [['Ann'], []] }).play('Bo joins Foxes')
  expect([hasStage(game.show), game.facts.lineups]).toEqual([false, ['| Ann', '| Bo']])
})

// prettier-ignore
tableTable('turns with no stage', ALL, [
  ['the first member is up', 'round-1', { heading: "Ann's turn for Owls", roles: ['Ann up', 'Bo next', 'Ed next'] }],
  ['a lost turn rotates that team alone', 'round-1, $500, Z', { lineups: ['| Bo Cy Di Ann', FOXES, ''], line: 'No Z. Ed is up for Foxes.' }],
  ['a seat with no members plays under its own name', 'round-1, pass-turn, pass-turn', { heading: "Zed's turn", roles: ['Bo next', 'Flo next'] }],
  ['and passes the turn on', 'round-1, pass-turn, pass-turn, pass-turn', { heading: "Bo's turn for Owls" }],
  ['whoever is up solves', 'round-1, pass-turn, solve right', { heading: 'Ed solved it for Foxes', roles: ['Ed solved'] }],
  ["a buzz is the whole team's, since anyone may have pressed", 'toss-up-1, buzz for Foxes', { heading: 'Foxes buzzed', say: 'Foxes, what is it?', roles: [] }],
  ['a wrong answer locks the team out and rotates nobody', 'toss-up-1, Owls answers wrong, buzz for Owls', { refused: 'locked-out', lineups: [OWLS, FOXES, ''] }],
])

// prettier-ignore
tableTable('changes with no stage', ['classic'], [
  ['an empty seat takes members', 'Gus joins Zed, Hal joins Zed, round-1, turn to Zed', { lineups: [OWLS, FOXES, '| Gus Hal'], heading: "Gus's turn for Zed" }],
  ['the last member may leave, even in mid-turn', 'round-1, pass-turn, Ed leaves, Flo leaves', { lineups: ['| Bo Cy Di Ann', '', ''], heading: "Foxes's turn" }],
  ['a member moves up the order', 'Cy up', { lineups: ['| Ann Cy Bo Di', FOXES, ''], log: ['A new order of play for Owls.'] }],
  ['or down it', 'Cy down', { lineups: ['| Ann Bo Di Cy', FOXES, ''] }],
  ['but not off the front', 'Ann up', { refused: 'end-of-line' }],
  ['or off the end', 'Di down', { refused: 'end-of-line' }],
  ['one who is put first leaves the others in order', 'round-1, Di to Owls top', { lineups: ['| Di Ann Bo Cy', FOXES, ''], label: 'Move Di', line: 'A new order of play for Owls. Di is up.' }],
  ['nobody crosses', 'Ann to Foxes top', { refused: 'other-side' }],
  ['a team is added, and takes members', 'add Bats, Gus joins Bats', { lineups: [OWLS, FOXES, '', '| Gus'], desk: { canAddSeat: true } }],
  ["but not under another's name", 'add owls', { refused: 'team-name-taken' }],
  ['a team is removed in its own turn', 'round-1, remove Owls', { names: ['Foxes', 'Zed'], heading: "Ed's turn for Foxes" }],
  ['and then takes nobody', 'remove Owls, Gus joins Owls', { refused: 'no-such-choice' }],
  ['nor can its members be changed', 'remove Owls, Ann leaves', { refused: 'no-such-choice' }],
])

const SIXTY = { ...TABLES, members: [Array.from({ length: 60 }, (_, n) => `M${n}`), [], []] }

// prettier-ignore
tableTable('the rest of a show with no stage', ['classic'], [
  ['a team of 60 is introduced in one line', 'jump interviews', { say: 'Playing for Owls: M0, M1, M2 and 57 more. Tell us about your team, M0.' }, SIXTY],
  ['a seat with no members gets a cheer', 'jump interviews, go-on, go-on', { say: 'Let’s hear it for Zed!' }],
  ['a team plays the bonus round', 'Foxes has $5,000, jump bonus', { heading: 'Ed leads Foxes in the bonus round' }],
  ['and so does a seat with no members', 'Zed has $5,000, jump bonus', { heading: 'Zed plays the bonus round' }],
])
