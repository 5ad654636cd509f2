import { cpSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { scratchFolder, TestApp } from '../app/testing/test-app'
import { resultsCsv } from '../content/export/results-csv'
import { spellLineup } from '../engine/testing/team-script'

const NAMES = ['Uroda', 'Turpis']
const MEMBERS = [
  ['Ann', 'Bo', 'Cy', 'Di'],
  ['Ed', 'Flo'],
]

const teamShow = () => TestApp.withShow({ players: NAMES, members: MEMBERS })
const lineups = (studio) => studio.board.podiums.map(spellLineup)

function press(studio, digit) {
  vi.advanceTimersByTime(50)
  return studio.key(`Digit${digit}`, String(digit))
}

test.each([
  [1, 'Ann buzzed for Uroda'],
  [2, 'Bo buzzed for Uroda'],
  [3, 'Cy buzzed for Uroda'],
  [4, 'Ed buzzed for Turpis'],
  [5, 'Flo buzzed for Turpis'],
  [6, 'Ed buzzed for Turpis'],
  [7, 'Waiting for a buzz'],
])('key %i: %s', (digit, heading) => {
  const studio = teamShow().runTossUp()
  expect(studio.view.buzzers.armed).toBe(true)
  expect(press(studio, digit)).toBe(digit <= 6)
  expect(studio.heading).toBe(heading)
})

test("a buzzer stays with its place, and a wrong answer silences all of the team's", () => {
  const studio = teamShow().play({ type: 'place-member', memberId: 3, seatId: 0, row: 1 }).runTossUp()
  press(studio, 2)
  expect(studio.heading).toBe('Di buzzed for Uroda')
  studio.play({ type: 'judge', verdict: 'wrong' })
  for (const digit of [1, 2, 3, 5]) press(studio, digit)
  expect(studio.heading).toBe('Flo buzzed for Turpis')
})

test('only the buzzer of whoever is up spins the wheel', () => {
  const studio = teamShow().openRound()
  studio.send({ type: 'set-options', options: { buzzerSpins: true } })
  for (const digit of [2, 3, 4]) press(studio, digit)
  expect(studio.heading).toBe("Ann's turn for Uroda")
  press(studio, 1)
  expect(studio.heading).toBe('The wheel is spinning')
})

test('the buzzer check names the six places, in set-up and in a show', () => {
  const checked = (studio, draft) => {
    studio.send({ type: 'check-buzzers', on: true, ...draft })
    press(studio, 5)
    return studio.board.scene.buzzers.map(({ name, stage, presses }) => `${stage.team} ${stage.row} ${name} ${presses}`)
  }
  const expected = [
    ...['Uroda top Ann 0', 'Uroda middle Bo 0', 'Uroda bottom Cy 0'],
    ...['Turpis top Ed 0', 'Turpis middle Flo 1', 'Turpis bottom Empty place 0'],
  ]
  expect(checked(teamShow(), { names: [] })).toEqual(expected)
  expect(checked(new TestApp(), { names: NAMES, members: MEMBERS })).toEqual(expected)
})

test('every change to a line-up is one step, which survives a kill and can be undone and redone', () => {
  const studio = teamShow().openRound()
  const seen = [lineups(studio)]
  for (const command of [
    { type: 'pass-turn' },
    { type: 'move-member', memberId: 5, direction: 'down' },
    { type: 'place-member', memberId: 0, seatId: 0, row: 0 },
    { type: 'add-member', seatId: 1, name: 'Gus' },
    { type: 'rename-member', memberId: 2, name: 'Cyril' },
    { type: 'remove-member', memberId: 0 },
  ])
    seen.push(lineups(studio.play(command)))
  expect(seen.at(-1)).toEqual(['Cyril Di Bo', 'Ed - Flo | Gus'])

  const resumed = studio.restarted()
  expect(resumed.board).toEqual(studio.board)
  for (const before of seen.slice(0, -1).reverse()) expect(lineups(resumed.play('undo'))).toEqual(before)
  expect(resumed.heading).toBe("Ann's turn for Uroda")
  for (const after of seen.slice(1)) expect(lineups(resumed.play('redo'))).toEqual(after)
})

test('a rematch keeps the teams as they ended, and the results name the members', () => {
  const studio = teamShow().play(
    { type: 'add-member', seatId: 1, name: 'Gus' },
    { type: 'remove-member', memberId: 0 },
    { type: 'correct-seat', seatId: 1, name: 'Owls', total: 700 },
    'end-show',
  )
  expect(studio.send({ type: 'rematch' })).toBeNull()
  expect(lineups(studio)).toEqual(['Bo Cy Di', 'Ed Flo Gus'])
  expect(studio.board.podiums).toMatchObject([{ name: 'Uroda' }, { name: 'Owls', total: 0 }])

  studio.send({ type: 'leave-show' })
  const { id } = studio.view.home.shows.find(({ state }) => state === 'finished')
  const [headings, ...rows] = resultsCsv([studio.app.router.ask({ type: 'results', showId: id })])
    .trim()
    .split('\r\n')
  expect(headings).toMatch(/,Prizes,Members,Currency,Note$/)
  expect(rows.map((row) => row.split('Finished,')[1])).toEqual([
    '1,Owls,700,0,,Ed; Flo; Gus,$,',
    '2,Uroda,0,0,,Bo; Cy; Di,$,',
  ])
})

test('the board as text says who is up', () => {
  const studio = teamShow().openRound()
  studio.send({ type: 'copy-board', style: 'plain' })
  expect(studio.copied).toContain('▶ Uroda (Ann): $0 (total $0)\nTurpis: $0 (total $0)')
})

test('set-up remembers the teams and the contestants apart', () => {
  const studio = TestApp.withShow()
  const start = (players) => expect(studio.send({ type: 'new-show', preset: 'classic', ...players })).toBeNull()
  start({ names: ['Xi', 'Yo'] })
  start({ names: NAMES, members: MEMBERS })
  const remembered = { names: ['Xi', 'Yo'], teams: { names: NAMES, members: MEMBERS } }
  expect(new TestApp({}, studio.dataDir).view.home).toMatchObject({ ...remembered, inTeams: true })
  start({ names: ['Xi', 'Yo'] })
  studio.send({ type: 'leave-show' })
  expect(studio.view.home).toMatchObject({ ...remembered, inTeams: false })
})

test.each([
  [NAMES, [['Ann', 'ANN'], ['Bo']], 'Two members of Uroda are called ANN. Add an initial to one of them.'],
  [['Owls', 'owls'], MEMBERS, 'Both teams are called owls. Rename one of them.'],
  [[...NAMES, 'Third'], MEMBERS, 'Give one list of members for each team. A list may be empty.'],
  [NAMES, [['Ann'], ['Bo'], ['Cy']], 'Give one list of members for each team. A list may be empty.'],
  [NAMES, [['Ann'], ['o'.repeat(25)]], 'A name has at most 24 characters.'],
  [NAMES, [['Ann'], Array.from({ length: 61 }, (_, n) => `M${n}`)], 'A team has at most 60 members.'],
])('set-up refuses bad teams (%#)', (names, members, message) => {
  const studio = new TestApp()
  expect(studio.send({ type: 'new-show', preset: 'classic', names, members })?.message).toBe(message)
  expect(studio.view.show).toBeNull()
})

// These files are what users have on disk. They are never edited.
test('a stored team show of format 1 opens whole', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/teams-format-1', dataDir, { recursive: true })
  const studio = new TestApp({}, dataDir)

  expect(studio.view).toMatchObject({
    notices: [],
    home: { inTeams: true, teams: { names: NAMES, members: MEMBERS } },
    show: { redo: 'Remove Bo', prompt: { heading: "Cyril's turn for Uroda" } },
    board: { podiums: [{ total: 0 }, { total: 1000 }] },
  })
  expect(lineups(studio)).toEqual(['Cyril Bo Di | Ann', 'Flo Gus Ed'])
  expect(lineups(studio.play('redo'))).toEqual(['Cyril Di Ann', 'Flo Gus Ed'])
  expect(lineups(studio.play(...Array(15).fill('undo')))).toEqual(['Ann Bo Cy | Di', 'Ed Flo -'])
  expect(studio.heading).toBe('Title card')
})
