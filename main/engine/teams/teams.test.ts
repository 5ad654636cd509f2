import { MAX_MEMBERS } from '@shared/teams'
import { expect, test } from 'vitest'
import { Game } from '../testing/game'
import { ALL, table, WITH_TOKENS } from '../testing/table'

const teamsOf = (gold, purple) => ({ names: ['Uroda', 'Turpis'], members: [gold.split(' '), purple.split(' ')] })
const TEAMS = teamsOf('Ann Bo Cy Di Ed', 'Flo Gus')
const [GOLD, PURPLE] = ['Ann Bo Cy | Di Ed', 'Flo Gus -']
const [GOLD_ROTATED, PURPLE_ROTATED] = ['Bo Cy Di | Ed Ann', 'Gus Flo -']

function teamTable(title, presets, rows) {
  const withTeams = rows.map(([rule, script, expected, options = TEAMS]) => [rule, script, expected, options])
  table(title, presets, withTeams)
}

// prettier-ignore
teamTable('the stage', ['classic'], [
  ['three start on it, and the rest on the bench', '', { lineups: [GOLD, PURPLE], roles: [], desk: { canAddSeat: false } }],
  ['moving up swaps with the teammate there', 'Bo up', { lineups: ['Bo Ann Cy | Di Ed', PURPLE], label: 'Move Bo up', log: ['Bo takes the top place for Uroda.'] }],
  ['moving down swaps too', 'Bo down', { lineups: ['Ann Cy Bo | Di Ed', PURPLE] }],
  ['an empty place is taken', 'Gus down', { lineups: [GOLD, 'Flo - Gus'] }],
  ['a move off the top does nothing', 'Ann up', { refused: 'off-stage', lineups: [GOLD, PURPLE] }],
  ['nor does one off the bottom', 'Cy down', { refused: 'off-stage', lineups: [GOLD, PURPLE] }],
  ['a drag swaps any two places', 'Ann to Uroda bottom', { lineups: ['Cy Bo Ann | Di Ed', PURPLE], label: 'Move Ann' }],
  ['a drag to the same place is no step', 'Ann to Uroda top', { refused: 'already-there' }],
  ['a bench member swaps in', 'Ed to Uroda middle', { lineups: ['Ann Ed Cy | Di Bo', PURPLE], label: 'Bring Ed on' }],
  ['up from the bench is the bottom place', 'Di up', { lineups: ['Ann Bo Di | Cy Ed', PURPLE] }],
  ['there is no down from the bench', 'Di down', { refused: 'off-stage' }],
  ['a bench member takes an empty place', 'Gus down, Hal joins Turpis, Hal to Turpis middle', { lineups: [GOLD, 'Flo Hal Gus'] }],
  ['nobody crosses, even to an empty place', 'Ann to Turpis bottom', { refused: 'other-side' }],
  ['nor from the bench', 'Di to Turpis top', { refused: 'other-side' }],
  ['the top occupied place takes the turn', 'Gus down, Flo down, round-1, pass-turn', { lineups: [GOLD_ROTATED, '- Flo Gus'], heading: "Flo's turn for Turpis" }],
  ['a swap in mid-turn keeps the spin', 'round-1, $500, Bo up', { phase: 'landed', heading: 'Bo of Uroda landed on $500', line: 'Bo takes the top place for Uroda. Bo is up.' }],
])

// prettier-ignore
teamTable('members', ['classic'], [
  ['a latecomer joins the back of the bench', 'Hal joins Uroda', { lineups: ['Ann Bo Cy | Di Ed Hal', PURPLE], log: ['Hal joins Uroda.'], label: 'Add Hal' }],
  ['or takes a free place behind the others', 'Hal joins Turpis', { lineups: [GOLD, 'Flo Gus Hal'] }],
  ['but never one in front of them', 'Gus down, Flo down, Hal joins Turpis', { lineups: [GOLD, '- Flo Gus | Hal'] }],
  ['teammates cannot share a name', 'ed joins Uroda', { refused: 'member-name-taken' }],
  ['opponents can', 'Ed joins Turpis', { lineups: [GOLD, 'Flo Gus Ed'] }],
  ['a full team takes nobody', 'Hal joins Uroda', { refused: 'too-many-members' }, teamsOf(Array.from({ length: MAX_MEMBERS }, (_, n) => `M${n}`).join(' '), 'Flo')],
  ['a rename keeps the place', 'Bo is really Bob', { lineups: ['Ann Bob Cy | Di Ed', PURPLE], label: 'Rename Bo' }],
  ["a rename to a teammate's name", 'Bo is really Di', { refused: 'member-name-taken' }],
  ['a rename to the same name', 'Bo is really Bo', { refused: 'nothing-changed' }],
  ['those behind a leaver move up', 'Bo leaves', { lineups: ['Ann Cy Di | Ed', PURPLE], log: ['Bo leaves Uroda.'] }],
  ['the turn stays with the team of a leaver', 'round-1, Ann leaves', { heading: "Bo's turn for Uroda", line: 'Ann leaves Uroda. Bo is up.' }],
  ['a leaver cannot be moved', 'Bo leaves, Bo up', { refused: 'no-such-choice' }],
  ['the last member stays', 'Flo leaves, Gus leaves', { refused: 'last-member', lineups: [GOLD, 'Gus - -'] }],
  ['no seat is added', 'add Hal', { refused: 'two-teams' }],
  ['no seat is removed', 'remove Turpis', { refused: 'two-teams' }],
  ['the teams cannot share a name', 'rename Uroda turpis', { refused: 'team-name-taken' }],
  ['single contestants have no members', 'Hal joins Ann', { refused: 'no-teams' }, {}],
])

const ROTATED = { lineups: [GOLD_ROTATED, PURPLE], turn: 'Turpis' }
const UNROTATED = { lineups: [GOLD, PURPLE] }

// prettier-ignore
teamTable('rotation', ALL, [
  ['on a miss', 'round-1, $500, Z', { ...ROTATED, line: 'No Z. Flo is up for Turpis.', roles: ['Bo next', 'Flo up', 'Gus next'] }],
  ['on a missed vowel', 'round-1, $500, T, O', { ...ROTATED, line: 'Ann of Uroda buys a vowel for $250. No O. Flo is up for Turpis.' }],
  ['on a Bankrupt', 'round-1, $500, T, Bankrupt', { ...ROTATED, round: [0, 0], line: 'Bankrupt! That costs Uroda $2,000. Flo is up for Turpis.' }],
  ['on Lose a Turn', 'round-1, Lose a Turn', { ...ROTATED, line: 'Ann of Uroda loses a turn. Flo is up for Turpis.' }],
  ['on a wrong solve', 'round-1, solve wrong', ROTATED],
  ['when the host passes the turn', 'round-1, pass-turn', ROTATED],
  ['after a turn of the Final Spin', 'round-1, call-final-spin, $500, T, pass-turn', ROTATED],
  ['after a wrong answer in it', 'round-1, call-final-spin, $500, T, solve wrong', ROTATED],
  ['a team with no bench goes round on the stage', 'round-1, pass-turn, pass-turn', { lineups: [GOLD_ROTATED, PURPLE_ROTATED], heading: "Bo's turn for Uroda" }],
  ['empty places stay empty', 'Gus down, round-1, pass-turn, pass-turn', { lineups: [GOLD_ROTATED, 'Gus - Flo'] }],
  ['everyone has a turn before anyone has two', `round-1${', pass-turn'.repeat(10)}`, { lineups: [GOLD, PURPLE_ROTATED] }],
  ['a team of one stays put', 'round-1, pass-turn', { lineups: ['Ann - -', 'Flo - -'] }, teamsOf('Ann', 'Flo')],
  ['not on a hit', 'round-1, $500, T', { ...UNROTATED, roles: ['Ann up', 'Bo next', 'Flo next'] }],
  ['not on a solve', 'round-1, solve right', { ...UNROTATED, roles: ['Ann solved'] }],
  ["not when the host corrects whose turn it is", 'round-1, turn to Turpis', { ...UNROTATED, turn: 'Turpis' }],
  ['not on a wrong toss-up answer', 'toss-up-1, Uroda answers wrong', UNROTATED],
])

// prettier-ignore
teamTable('wedges', WITH_TOKENS, [
  ['a miss on Free Play keeps the turn and the line-up', 'round-1, Free Play, Z', { ...UNROTATED, turn: 'Uroda' }],
  ['a Mystery that hides a Bankrupt rotates', 'jump round-2, show-puzzle, unlucky Mystery, T, accept', ROTATED],
  ['money and tokens stay with the team', 'round-1, Wild, T, pass-turn, pass-turn, $100, B, play-wild', { round: [2100, 0], heading: 'Bo of Uroda plays the Wild' }],
  ['a token is picked up for the team', 'round-1, Wild, T', { tokens: ['wild', ''], line: "4 T's × $500 = $2,000. Ann picks up the Wild for Uroda." }],
])

// prettier-ignore
teamTable('toss-ups', ALL, [
  ['a place buzzes for its member', 'toss-up-1, Uroda bottom buzzes', { heading: 'Cy buzzed for Uroda', say: 'Cy, what is it?', line: 'Cy buzzes in for Uroda!', label: "Cy's buzz", roles: ['Cy buzzed'] }],
  ['an empty place buzzes for whoever is up', 'toss-up-1, Turpis bottom buzzes', { roles: ['Flo buzzed'] }],
  ["so does the host's buzz for a team", 'Bo up, toss-up-1, buzz for Uroda', { roles: ['Bo buzzed'] }],
  ['a move does not change who buzzed', 'toss-up-1, Uroda bottom buzzes, Cy up', { roles: ['Cy buzzed'] }],
  ['a wrong answer locks out the whole team', 'toss-up-1, Uroda bottom buzzes, wrong, Uroda top buzzes', { refused: 'locked-out', status: ['locked-out', 'waiting'], line: 'That is not it. Every member of Uroda is locked out. The puzzle is still open.' }],
  ['even someone who comes on afterwards', 'toss-up-1, Uroda top buzzes, wrong, Di to Uroda top, Uroda top buzzes', { refused: 'locked-out' }],
  ['two wrong answers end it', 'toss-up-1, Uroda top buzzes, wrong, Turpis middle buzzes, wrong', { phase: 'toss-up-unwon' }],
  ['a right answer pays the team', 'toss-up-1, Turpis middle buzzes, right', { totals: [0, 1000], roles: ['Gus solved'], line: 'Gus solves it and wins $1,000 for Turpis!', say: 'Well done, Gus! Your team has $1,000.' }],
])

const WON = 'Turpis has $5,000, jump bonus'

// prettier-ignore
teamTable('the rest of the show', ['classic'], [
  ['interviews introduce a big team', 'jump interviews', { heading: 'Meet Uroda', say: 'Playing for Uroda: Ann, Bo, Cy and 2 more. Tell us about your team, Ann.' }],
  ['and a small one', 'jump interviews, go-on', { say: 'Playing for Turpis: Flo and Gus. Tell us about your team, Flo.' }],
  ["a round's card says who starts", 'jump round-1', { scene: { detail: 'Ann starts for Uroda' }, say: 'Ann of Uroda starts this round.' }],
  ['the runners-up are paid as a team', 'round-1, $500, T, solve right', { totals: [2000, 2000], line: 'Ann solves it and wins $2,000 for Uroda! $2,000 goes to Turpis.' }],
  ['the winning team plays the bonus round', WON, { status: ['sitting-out', 'turn'], heading: 'Flo leads Turpis in the bonus round', say: 'Turpis, you are our winning team. Spin for an envelope.' }],
  ['a wrong guess there rotates nobody', `${WON}, on to the picks, B, C, D, A, turn-picks, solve wrong`, UNROTATED],
  ['the envelope goes to the team', `${WON}, envelope $25,000, on to the picks, B, C, D, A, turn-picks, solve right, open-envelope`, { totals: [0, 30000], say: 'Turpis, you win $25,000!', line: 'The envelope holds $25,000 for Turpis!' }],
  ['a tie is broken by a toss-up', 'jump bonus, show-puzzle, start-tiles, Uroda middle buzzes, right', { line: 'Bo solves it for Uroda! That puts Uroda in the bonus round.' }],
  ['the finale names the winners', 'Turpis has $5,000, end-show', { say: 'The win goes to Turpis, with $5,000! Thank you for playing.' }],
  ['or both', 'end-show', { say: 'Uroda and Turpis share the win on $0! Thank you for playing.' }],
])

test('a show of single contestants holds nothing of teams', () => {
  const { show, facts } = new Game('classic').play('toss-up-1, Bo answers right, round-1, $500, Z')
  expect(JSON.stringify([show, facts.desk])).not.toMatch(/team|member/i)
})
