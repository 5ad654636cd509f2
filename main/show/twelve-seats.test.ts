import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { TestApp } from '../app/testing/test-app'
import { spellLineup } from '../engine/testing/team-script'

const TWELVE = [...'ABCDEFGHIJKL']
const TABLES = { names: ['Owls', 'Foxes', 'Zed'], members: [['Ann', 'Bo'], ['Cy'], []] }

function tableShow() {
  const studio = TestApp.withShow()
  expect(studio.send({ type: 'new-show', preset: 'classic', ...TABLES })).toBeNull()
  return studio
}

const lineups = (studio) => studio.board.podiums.map(spellLineup)
const keysOf = ({ board, view }) => board.podiums.map(({ place }) => view.buzzers.buzzers[place].label).join(' ')

test.each([
  ['Digit8', '8', 'H'],
  ['Digit9', '9', 'I'],
  ['Numpad0', '0', 'J'],
  ['Minus', '-', 'K'],
  ['Equal', '=', 'L'],
])('%s buzzes for its seat, and moves none of the host’s keys', (code, key, name) => {
  const studio = TestApp.withShow({ players: TWELVE }).runTossUp()
  expect(studio.key(code, key)).toBe(true)
  expect([studio.heading, studio.view.buzzers.moved]).toEqual([`${name} buzzed`, []])
})

test("a program presses the twelfth seat's buzzer by its place, and no buzzer has a stage team's", () => {
  const studio = TestApp.withShow({ players: TWELVE }).runTossUp()
  expect(studio.send({ type: 'press-buzzer', place: 8 })).not.toBeNull()
  studio.send({ type: 'press-buzzer', place: studio.board.podiums[11].place })
  expect(studio.heading).toBe('L buzzed')
})

test.each([
  ['1 2 3 4 5 6 7 8', '9 0 - ='],
  ['9 2 0 4 5 6 7 8', '1 3 - ='],
])('settings with the eight keys %s keep them, and the further seats get %s', (eight, further) => {
  const first = new TestApp()
  first.send({ type: 'set-mixer', mixer: { volume: 0.3 } })
  const path = join(first.dataDir, 'settings.json')
  const buzzers = eight.split(' ').map((name) => ({ code: `Digit${name}`, name }))
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), buzzers }))

  const studio = new TestApp({}, first.dataDir)
  studio.send({ type: 'new-show', preset: 'classic', names: TWELVE })
  expect([keysOf(studio), studio.view.sound.volume, studio.view.notices]).toEqual([`${eight} ${further}`, 0.3, []])
})

test("the tables of --teams are named in the show's language", () => {
  const first = new TestApp()
  first.send({ type: 'set-branding', branding: { language: 'de' } })
  const studio = new TestApp({ players: ['Table 1', 'Table 2', 'Table 3'], members: [[], [], []] }, first.dataDir)
  expect(studio.board.podiums.map(({ name }) => name)).toEqual(['Tisch 1', 'Tisch 2', 'Tisch 3'])
})

test('each team has one buzzer, in the check and in play', () => {
  const studio = tableShow()
  const checked = (app, draft) => {
    app.send({ type: 'check-buzzers', on: true, ...draft })
    return app.board.scene.buzzers.map(({ name, place, stage }) => [name, place, stage])
  }
  const posts = TABLES.names.map((name, place) => [name, place, undefined])
  expect([checked(studio, { names: [] }), checked(new TestApp(), TABLES)]).toEqual([posts, posts])

  studio.send({ type: 'check-buzzers', on: false, names: [] })
  studio.runTossUp()
  vi.advanceTimersByTime(50)
  expect([studio.key('Digit4', '4'), studio.key('Digit2', '2'), studio.heading]).toEqual([false, true, 'Foxes buzzed'])
})

test('teams that came and went survive a kill and an undo, and reach the rematch and the results', () => {
  const studio = tableShow()
    .play({ type: 'add-seat', name: 'Bats' }, { type: 'add-member', seatId: 3, name: 'Di' })
    .play({ type: 'remove-seat', seatId: 0 })
    .restarted()
  expect(lineups(studio.play('undo'))).toEqual(['| Ann Bo', '| Cy', '', '| Di'])
  studio.play('redo', 'end-show').send({ type: 'rematch' })
  expect([lineups(studio), keysOf(studio)]).toEqual([['| Cy', '', '| Di'], '1 2 3'])

  studio.send({ type: 'leave-show' })
  expect(studio.view.home).toMatchObject({ inTeams: true, teams: TABLES })
  const { id, names } = studio.view.home.shows.find(({ state }) => state === 'finished')
  expect(names).toEqual(['Foxes', 'Zed', 'Bats'])
  const { standings } = studio.app.router.ask({ type: 'results', showId: id })
  expect(standings.map(({ name, rank, members }) => [name, rank, members])).toEqual([
    ['Foxes', 1, ['Cy']],
    ['Zed', 1, []],
    ['Bats', 1, ['Di']],
    ['Owls', null, ['Ann', 'Bo']],
  ])
})
