import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { packOf, scratchFolder, TestApp, useFakeTime } from '../../app/testing/test-app'

function open(launch = {}, dataDir = scratchFolder()) {
  useFakeTime()
  const studio = new TestApp(launch, dataDir)
  studio.send({ type: 'open-game', game: 'solo' })
  const send = (move) => studio.send({ type: 'solo', move: typeof move === 'string' ? { type: move } : move })
  const play = (...moves) => moves.forEach((move) => expect(send(move)).toBeNull())
  return {
    studio,
    send,
    play,
    scene: () => studio.board.scene,
    /** Deals a puzzle, and gives it up to learn its letters. */
    glimpse() {
      play('deal', 'give-up')
      return studio.board.scene.tiles.map(({ character }) => character).join('')
    },
    /** The next start after a kill. */
    restarted(nextLaunch = launch) {
      vi.clearAllTimers()
      return open(nextLaunch, dataDir)
    },
  }
}

const keys = (text) => [...text].map((key) => ({ type: 'key', key }))
const TOP_HAT = { pack: packOf('BIG TOP HAT') }

function withFile(text) {
  const dataDir = scratchFolder()
  mkdirSync(join(dataDir, 'solo'))
  writeFileSync(join(dataDir, 'solo/game.json'), text)
  return dataDir
}

test('main times a spin, and the wedge counts only once it has landed', () => {
  const { studio, play, scene } = open(TOP_HAT)
  play('deal', 'spin')
  vi.advanceTimersByTime(4199)
  studio.app.publish()
  expect(studio.board).toMatchObject({ clock: { name: 'spin', leftMs: 1 }, scene: { round: { wedge: null } } })
  vi.advanceTimersByTime(1)
  const { wheel, round } = scene()
  expect(round.wedge).toEqual(wheel.wedges[wheel.stop.position])
  expect(studio.boardMessages.at(-1)).toMatchObject({ view: { clock: null }, cues: [{ kind: 'landed' }] })
})

test('a skipped spin leaves no timer to cut the next one short, and leaving stops the wheel', () => {
  const { studio, play, scene } = open(TOP_HAT)
  play('deal', 'spin')
  vi.advanceTimersByTime(3000)
  play('land', ...keys('z'), 'spin')
  vi.advanceTimersByTime(3000)
  expect(scene().wheel.spinningFrom).not.toBeNull()
  studio.send({ type: 'close-game' })
  expect(vi.getTimerCount()).toBe(0)
})

test('Space, Enter and Backspace mean what the game has come to, and a stray one spends nothing', () => {
  const { send, play, scene } = open(TOP_HAT)
  const [space, enter, backspace] = ['Space', 'Enter', 'Backspace'].map((key) => ({ type: 'press', key }))
  play(space, space, space)
  expect([space, backspace].map((key) => send(key).refused)).toEqual(['call-first', 'not-solving'])
  play(...keys('t'), enter, ...keys('big'), space, ...keys('tox'), backspace)
  expect(send(enter).refused).toBe('unfinished')
  play(...keys('p'), space, ...keys('hat'), enter)
  expect(send(enter).message).toBe('Press Space for the next puzzle.')
  expect(scene().round).toMatchObject({ turnsLeft: 6, verdict: { won: true } })
})

test('the wheel comes to every wedge', () => {
  const { play, scene } = open(TOP_HAT)
  const values = new Set()
  for (let round = 0; round < 60; round++) {
    play('deal', 'spin', 'land')
    values.add(scene().round.wedge.value)
    play('give-up')
  }
  expect(values.size).toBe(12)
})

test('a kill keeps the scores, the settings, a half-typed solution, and the wedge of a spin in the air', () => {
  const first = open(TOP_HAT)
  first.play({ type: 'set-turns', turns: 4 }, 'deal', 'spin', 'land', ...keys('t'), 'open-solution', ...keys('big'))
  const second = first.restarted()
  expect(second.studio.board).toEqual(first.studio.board)

  const { money } = second.scene().round
  second.play(...keys(' top hat'), 'submit', 'deal', 'spin')
  const { wedges, stop } = second.scene().wheel
  const third = second.restarted({ ...TOP_HAT, seed: 99 })
  expect(money).toBeGreaterThan(0)
  expect(third.scene()).toMatchObject({ total: money, round: { turnsLeft: 3, wedge: wedges[stop.position] } })
  expect(third.studio.view.game).toMatchObject({ turns: 4, bestRounds: [{ money }], bestRun: { rounds: 1, money } })
})

test('no puzzle repeats until the pack is used up, across restarts, and the show is none the wiser', () => {
  let solo = open()
  const answers = Array.from({ length: 125 }, (_, round) => {
    if (round % 25 === 24) solo = solo.restarted()
    return solo.glimpse()
  })
  expect(new Set(answers.slice(0, 60)).size).toBe(60)
  expect(new Set(answers.slice(60, 120)).size).toBe(60)
  expect(solo.studio.view.game.pack).toEqual({ id: 'built-in:solo', name: 'Solo', size: 60, unplayed: 0 })
  expect(existsSync(join(solo.studio.dataDir, 'played.txt'))).toBe(false)
})

test('the chosen pack is remembered, --pack comes first, and a pack that has gone gives way', () => {
  const solo = open()
  solo.play({ type: 'choose-pack', packId: 'built-in:kids' }, 'deal')
  expect(solo.restarted().studio.view.game).toMatchObject({ pack: { name: 'Kids' }, playing: true })
  expect(solo.restarted(TOP_HAT).glimpse()).toBe('BIGTOPHAT')
  expect(solo.restarted({}).studio.view.game.pack.name).toBe('Solo')
})

test('it plays a sealed pack of 200,000, and passes over puzzles that are spoiled', () => {
  const spoiled = Array.from({ length: 200_000 }, (_, index) => ({ category: 'Thing', answer: `_${index}`, suits: [] }))
  const sound = spoiled.map((entry, index) => (index % 100 ? entry : { ...entry, answer: `ROOM ${index}` }))
  const solo = open({ pack: { ...TOP_HAT.pack, sealed: true, puzzles: sound } })
  expect(solo.glimpse()).toMatch(/^ROOM\d+$/)
  expect(solo.studio.view.game.pack).toMatchObject({ size: 200_000, unplayed: 199_999 })
  expect(open({ pack: { ...TOP_HAT.pack, puzzles: spoiled.slice(0, 3) } }).send('deal').message).toBe(
    'Test has no puzzle that can be played. Choose another pack.',
  )
})

test('bad settings are refused by name', () => {
  const { studio, send } = open()
  for (const turns of [0, 21, 2.5])
    expect(send({ type: 'set-turns', turns }).message).toBe('A round has from 1 to 20 turns.')
  expect(send({ type: 'choose-pack', packId: 'gone' }).message).toBe('That pack is no longer there.')
  studio.send({ type: 'new-pack', name: 'Bare' })
  expect(send({ type: 'choose-pack', packId: studio.view.workshop.outcome.packId }).message).toBe(
    'Bare has no puzzles yet.',
  )
})

test.each(['{"format":1,"so', '{"format":1,"solo":{"total":-5}}'])(
  'a damaged file is named and set aside: %s',
  (text) => {
    const dataDir = withFile(text)
    const solo = open({}, dataDir)
    solo.play('deal')
    const aside = readdirSync(join(dataDir, 'solo')).find((name) => name.startsWith('game.json.damaged-'))
    expect(solo.studio.view.notices).toMatchObject([
      { text: expect.stringMatching(`^Cannot (read|use) .*game.json: .+ It is kept as .*${aside}`) },
    ])
    expect(readFileSync(join(dataDir, 'solo', aside), 'utf8')).toBe(text)
    expect(solo.restarted().studio.view.game.playing).toBe(true)
  },
)

test('a newer file is named and left as it is', () => {
  const dataDir = withFile('{"format":2}')
  const solo = open({}, dataDir)
  solo.play('deal', 'give-up')
  expect(solo.studio.view.notices).toMatchObject([
    { text: expect.stringMatching(/^A newer Wheelhouse saved .*format 2/) },
  ])
  expect(readFileSync(join(dataDir, 'solo/game.json'), 'utf8')).toBe('{"format":2}')
})

test('play goes on where nothing can be saved, and says so', () => {
  const dataDir = scratchFolder()
  writeFileSync(join(dataDir, 'solo'), '')
  const solo = open(TOP_HAT, dataDir)
  expect(solo.glimpse()).toBe('BIGTOPHAT')
  expect(JSON.stringify(solo.studio.view.notices)).toContain('Solo could not be saved')
})

test('the frozen files of format 1 open whole', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/solo-1', dataDir, { recursive: true })
  const { studio, play, scene } = open({}, dataDir)
  expect(studio.view).toMatchObject({
    notices: [],
    game: { turns: 5, cleared: 900, pack: { unplayed: 58 }, bestRounds: [{ money: 1200, day: '2026-12-25' }] },
  })
  expect(scene().round).toMatchObject({ money: 500, turnsLeft: 3, vowelsLeft: 1, missed: ['Z'] })
  play(...keys('ck of cards'), 'submit')
  expect(scene()).toMatchObject({ total: 1700, bestRun: { rounds: 2, money: 1700 } })
})
