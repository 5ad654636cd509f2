import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { scratchFolder, TestApp, useFakeTime } from '../../app/testing/test-app'
import { loadDictionary } from './dictionary'
import { DEAF_MS } from './navigation'

beforeAll(loadDictionary)

class Player {
  constructor(readonly studio) {
    expect(studio.send({ type: 'open-game', game: 'word-drop' })).toBeNull()
  }

  static atHome(dataDir = scratchFolder()) {
    useFakeTime()
    return new Player(new TestApp({}, dataDir))
  }

  get scene() {
    return this.studio.board.scene
  }

  get page() {
    return this.scene.page
  }

  get details() {
    return this.scene.choices.map(({ detail }) => detail)
  }

  send(move) {
    return this.studio.send({ type: 'word-drop', move })
  }

  press(...buttons) {
    for (const button of buttons) this.send({ type: 'press', button })
    return this
  }

  choose(...ids) {
    for (const id of ids) expect(this.send({ type: 'choose', id }), id).toBeNull()
    return this
  }

  wait(ms) {
    vi.advanceTimersByTime(ms)
    return this
  }

  /** Spreads the letters about until so many words have come by chance. */
  makeWords(count) {
    for (let letters = 0; this.page.result.words < count && this.page.status === 'playing'; letters++) {
      const column = [0, 1, 2, 3, 5, 6, 7, 8][letters % 8]
      this.send({ type: 'tap', column })
      this.press('drop')
      while (this.page.status === 'playing' && !this.page.well.falling) this.wait(100)
    }
    expect(this.page.result.words).toBe(count)
    return this
  }

  lose() {
    while (this.page.status === 'playing') this.press('drop').wait(10)
    return this
  }
}

function inBreak() {
  const studio = TestApp.withShow()
  return studio.play({ type: 'jump', segment: studio.view.show.rundown.findIndex(({ name }) => name === 'Break') })
}

test('the tutorial plays CAT by itself, with three tips, and unlocks level 1 for good', () => {
  const player = Player.atHome().choose('campaign')
  expect(player.send({ type: 'choose', id: '1-palindromes' }).message).toBe('Finish “Tutorial” to unlock this level.')
  player.choose('0-tutorial', 'go')
  const tips = new Set()
  while (player.page.status !== 'over') tips.add(player.press('right').wait(100).page.tip?.heading)
  expect([...tips].filter(Boolean)).toEqual(['The goal', 'The controls', 'A match!'])
  expect(player.page).toMatchObject({ found: [{ word: 'CAT', points: 160 }], card: { heading: 'Level complete!' } })
  expect(player.press('confirm').page).toMatchObject({ title: 'Palindromes', status: 'ready' })

  const again = new Player(player.studio.restarted()).choose('campaign')
  expect(again.scene.choices.slice(0, 3).map(({ locked }) => Boolean(locked))).toEqual([false, false, true])
  expect([again.scene.cursor, again.details[0]]).toEqual(['1-palindromes', 'Best 160'])

  again.choose('1-palindromes', 'go').lose()
  expect([again.page.card.heading, again.scene.choices[0].label]).toEqual(['Game over', 'Try again'])
  expect(again.choose('leave').scene.choices[2].locked).toBeDefined()
})

test('settings stop at their ends, shape the next game, and survive a restart', () => {
  const player = Player.atHome().choose('settings')
  expect(player.details).toEqual(['9', '9', 'Normal', 'Off', '2:00', undefined])
  player.press(...Array(9).fill('left'), 'down', 'right', 'down', 'right', 'down', 'confirm', 'down', 'left')
  const { page } = new Player(player.studio.restarted()).choose('time-attack')
  expect(page).toMatchObject({
    well: { width: 5, height: 10, water: true, falling: { x: 2, y: 0, landsAt: 6, stepMs: 700 } },
    clock: { leftMs: 90_000, running: false },
  })
})

test.each([
  ['P', (player) => player.press('pause')],
  ['Esc', (player) => player.press('back')],
  ['sleep, a crash or a pulled cable', (player) => player.studio.app.pauseClocks()],
])('%s stops the letter and the clock, and both go on from there', (_cause, pause) => {
  const player = Player.atHome().choose('time-attack', 'go').wait(1600)
  pause(player)
  expect(vi.getTimerCount()).toBe(0)
  player.wait(60_000).press('left')
  expect(player.page).toMatchObject({ status: 'paused', clock: { leftMs: 118_400 }, well: { falling: { x: 4, y: 1 } } })
  expect(player.press('pause').wait(399).page.well.falling.y).toBe(1)
  expect(player.wait(1).page.well.falling.y).toBe(2)
})

test('a key reaches the board at once, with its sound', () => {
  const { studio } = Player.atHome().choose('endless', 'go').press('left')
  expect(studio.boardMessages.at(-1)).toMatchObject({
    view: { scene: { page: { well: { falling: { x: 3 } } } } },
    cues: [{ kind: 'word-drop', event: 'move' }],
  })
})

test('the keys of a game that has just ended choose nothing', () => {
  const player = Player.atHome().choose('endless', 'go').lose().press('down', 'drop')
  expect([player.page.status, player.scene.cursor]).toEqual(['over', 'again'])
  expect(player.wait(DEAF_MS).press('drop').page.status).toBe('ready')
})

test("hammering on Drop after the end does not use up the next contestant's turn", () => {
  const player = new Player(inBreak()).choose('seat-0', 'go').lose()
  for (let presses = 0; presses < 10; presses++) player.wait(250).press('drop')
  expect(player.page).toMatchObject({ title: 'Ann', status: 'over' })
  expect(player.wait(DEAF_MS).press('drop').page.name).toBe('contest')
})

test('a best score is kept though the game is left early, for those settings only', () => {
  const player = Player.atHome().choose('endless', 'go').makeWords(1)
  const { score } = player.page.result
  player.studio.send({ type: 'close-game' })
  expect(vi.getTimerCount()).toBe(0)
  const again = new Player(player.studio.restarted())
  expect(again.choose('endless', 'go').lose().choose('leave').details[1]).toBe(`Best ${score}`)
  expect(again.choose('settings', 'water', 'back').details[1]).toBeUndefined()
})

describe('in a break', () => {
  test('the journal is untouched, and the show comes back as it was', () => {
    const studio = inBreak()
    const [journal, board] = [readFileSync(studio.journalPath), studio.board]
    const player = new Player(studio)
      .choose('seat-0', 'go')
      .makeWords(1)
      .lose()
      .choose('leave', 'seat-1', 'go')
      .wait(3000)
    expect(studio.key('Digit1', '1')).toBe(false)
    expect(player.page.status).toBe('playing')
    studio.send({ type: 'close-game' })
    expect([readFileSync(studio.journalPath), studio.board]).toEqual([journal, board])
  })

  test('Blank hides the game and pauses it, and opening a game never lifts it', () => {
    const studio = inBreak()
    new Player(studio).choose('seat-0', 'go')
    expect(studio.send({ type: 'blank', on: true })).toBeNull()
    expect([studio.board.scene.kind, studio.view.game.scene.page.status]).toEqual(['blank', 'paused'])
    expect(studio.send({ type: 'word-drop', move: { type: 'press', button: 'confirm' } }).refused).toBe('board-covered')
    studio.send({ type: 'close-game' })
    expect(new Player(studio).scene.kind).toBe('blank')
    studio.send({ type: 'blank', on: false })
    expect(studio.board.scene.page.name).toBe('contest')
  })

  test('teams play in their colours, and the prize goes to the team', () => {
    useFakeTime()
    const studio = new TestApp({ players: ['Uroda', 'Turpis'], members: [['Ann', 'Bo'], ['Cy']] })
    studio.play({ type: 'jump', segment: studio.view.show.rundown.findIndex(({ name }) => name === 'Break') })
    const player = new Player(studio).choose('seat-1', 'go')
    expect(player.page).toMatchObject({ title: 'Turpis', place: 9 })
    expect(
      player
        .makeWords(1)
        .lose()
        .choose('leave')
        .page.rows.map(({ place }) => place),
    ).toEqual([9, 8])
    player.send({ type: 'award', seatId: 1, name: null, value: 500 })
    studio.send({ type: 'close-game' })
    expect(studio.board.podiums.map(({ total }) => total)).toEqual([0, 500])
    expect(studio.view.show.log.map(({ label }) => label).join()).toContain('Turpis')
  })

  test('the countdown runs on, for the host to see', () => {
    const studio = inBreak().play({ type: 'start-countdown', seconds: 120 })
    new Player(studio).wait(30_000)
    expect(studio.view.game.show.countdown).toMatchObject({ leftMs: 90_000, running: true })
  })

  test('the leaderboard survives a restart, a clearing can be undone, and another show starts afresh', () => {
    const player = new Player(inBreak())
    player.choose('settings').press('left', 'left', 'left', 'left', 'back')
    player.choose('seat-1', 'go').makeWords(1).wait(30_000)
    expect(player.page.card).toMatchObject({
      heading: 'Time’s up!',
      text: expect.stringContaining('The lead goes to Bo!'),
    })
    player.choose('leave', 'seat-2', 'go').press('pause').choose('leave')

    const again = new Player(player.studio.restarted())
    const ranks = () => again.page.rows.map(({ name, result }) => name + (result?.rank ?? ''))
    expect([ranks(), again.scene.cursor]).toEqual([['Bo1', 'Ann', 'Cy'], 'seat-0'])
    again.send({ type: 'strike', seatId: null })
    expect(ranks()).toEqual(['Ann', 'Bo', 'Cy'])
    again.send({ type: 'restore' })
    expect(ranks()).toEqual(['Bo1', 'Ann', 'Cy'])

    const other = new TestApp({ players: ['Ann', 'Bo'] }, again.studio.dataDir)
    other.play({ type: 'jump', segment: other.view.show.rundown.findIndex(({ name }) => name === 'Break') })
    expect(new Player(other).page.rows.map(({ result }) => result)).toEqual([null, null])
  })

  test('once all have played, a stray key starts no further turn', () => {
    const player = new Player(inBreak())
    for (const name of ['Ann', 'Bo', 'Cy']) {
      expect(player.press('confirm', 'confirm').page.title).toBe(name)
      player.lose().press('confirm')
    }
    expect(player.press('confirm', 'drop').scene).toMatchObject({ page: { name: 'contest' }, cursor: null })
    expect(player.press('down', 'confirm').page.status).toBe('ready')
  })

  test('a prize is one step of the show, and one undo takes it back', () => {
    const studio = inBreak()
    const player = new Player(studio)
    const { step } = studio.view.show
    expect(player.send({ type: 'award', seatId: 1, name: null, value: 0 }).message).toMatch('an amount or a name')
    expect(player.send({ type: 'award', seatId: 7, name: null, value: 5 }).refused).toBe('no-such-choice')
    expect(player.send({ type: 'award', seatId: 1, name: 'A mug', value: 500 })).toBeNull()
    expect(player.page.award).toBe('The prize for Bo: A mug ($500)')
    studio.send({ type: 'close-game' })
    expect([studio.view.show.step, studio.board.podiums[1].total]).toEqual([step + 1, 500])
    expect(studio.play('undo').board.podiums[1].total).toBe(0)
  })

  test('there is no prize outside one', () => {
    expect(Player.atHome().send({ type: 'award', seatId: 1, name: null, value: 5 }).refused).toBe('no-show')
  })
})

describe('its file', () => {
  test('of format 1 opens whole', () => {
    const dataDir = scratchFolder()
    for (const folder of ['format-1', 'word-drop-1'])
      cpSync(`main/storage/frozen/${folder}`, dataDir, { recursive: true })
    useFakeTime()
    const studio = new TestApp({}, dataDir)
    studio.play({ type: 'jump', segment: studio.view.show.rundown.findIndex(({ name }) => name === 'Break') })
    const player = new Player(studio)
    expect(player.page.rows[0]).toMatchObject({ name: 'Bob', result: { words: 6, score: 1000 } })
    expect(player.choose('menu').details.slice(0, 3)).toEqual(['2 of 7', 'Best 2,140', 'Best 4 words'])
    expect(player.choose('settings').details.slice(0, 5)).toEqual(['7', '11', 'Brisk', 'On', '1:00'])
    expect(studio.view.notices).toEqual([])
  })

  test.each([
    ['{"format":1,"sett', /word-drop.json: it is not whole JSON. It is kept as/],
    ['{"format":1,"settings":{"width":99}}', /word-drop.json: settings.width: .*It is kept as/],
    ['{"format":2}', /A newer Wheelhouse saved .*format 2.*left as it is/],
  ])('%s is named and never destroyed', (content, notice) => {
    const dataDir = scratchFolder()
    writeFileSync(join(dataDir, 'word-drop.json'), content)
    const player = Player.atHome(dataDir).choose('settings', 'water')
    expect(player.studio.view.notices).toMatchObject([{ text: expect.stringMatching(notice) }])
    const kept = readdirSync(dataDir).filter((name) => name.startsWith('word-drop'))
    expect(kept.map((name) => readFileSync(join(dataDir, name), 'utf8'))).toContain(content)
  })
})
