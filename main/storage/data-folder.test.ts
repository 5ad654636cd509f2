import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { packOf, scratchFolder, TestApp } from '../app/testing/test-app'
import { TestEditor } from '../content/testing/test-editor'

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg"/>'
const noticesOf = (studio) => studio.view.notices.map(({ text }) => text)
const putLogo = (studio, name, text) =>
  studio.send({ type: 'put-media', slot: 'logo', name, bytes: new TextEncoder().encode(text) })

function playFive(studio) {
  for (const total of [1, 2, 3, 4, 5]) studio.play({ type: 'correct-seat', seatId: 0, total })
  return studio.view.show.log
}

function replace(path, text) {
  writeFileSync(`${path}.new`, text)
  renameSync(`${path}.new`, path)
}

describe('under a running show', () => {
  test.each([
    ['an identical copy', (text) => text],
    ['an older copy', (text) => text.slice(0, text.indexOf('\n') + 1)],
    ['a copy cut in mid-line', (text) => text.slice(0, -30)],
  ])('a journal that is replaced by %s loses no step', (_what, copyOf) => {
    const studio = TestApp.withShow().openRound()
    replace(studio.journalPath, copyOf(readFileSync(studio.journalPath, 'utf8')))
    const log = playFive(studio)
    expect(studio.restarted().view).toMatchObject({ notices: [], show: { log } })
  })

  test('a journal that is overwritten with something else is written again, and that is kept', () => {
    const studio = TestApp.withShow().openRound()
    writeFileSync(studio.journalPath, 'theirs')
    const log = playFive(studio)
    const [, keptAs] = /that file is kept as (.+)\.$/.exec(noticesOf(studio)[0])
    expect(readFileSync(keptAs, 'utf8')).toBe('theirs')
    expect(studio.restarted().view.show.log).toEqual(log)
  })

  test.each([
    ['the next step', playFive],
    ['the next check', (studio) => studio.app.folder.check()],
    ['quitting', (studio) => (studio.app.close(), studio.app.publish())],
  ])('a data folder that is deleted is written again at %s, and the host is told', (_when, next) => {
    const studio = TestApp.withShow({ pack: packOf('OUR OWN PUZZLE') }).openRound()
    putLogo(studio, 'logo.svg', LOGO)
    rmSync(studio.dataDir, { recursive: true })
    next(studio)
    expect(noticesOf(studio)).toEqual([expect.stringContaining('Files were deleted or moved')])

    const { view } = studio.restarted()
    expect(view).toMatchObject({ notices: [], show: { log: studio.view.show.log } })
    expect(readFileSync(join(studio.dataDir, view.board.look.logo), 'utf8')).toBe(LOGO)
    expect(readFileSync(join(studio.dataDir, 'played.txt'), 'utf8')).toBe('OUR OWN PUZZLE')
  })

  test('a second copy on the renamed folder shares no journal with the first', () => {
    const first = TestApp.withShow().openRound()
    const renamed = join(scratchFolder(), 'renamed')
    renameSync(first.dataDir, renamed)
    const second = new TestApp({}, renamed)
    for (const total of [100, 200]) {
      first.play({ type: 'correct-seat', seatId: 0, total })
      second.play({ type: 'correct-seat', seatId: 1, total })
    }
    const totalsOf = (studio) => studio.restarted().board.podiums.map(({ total }) => total)
    expect([totalsOf(first), totalsOf(second)]).toEqual([
      [200, 0, 0],
      [0, 200, 0],
    ])
  })
})

test('packs and plans that are deleted under the library are written again, and one that the host deleted is not', () => {
  const bench = new TestEditor()
  const packId = bench.packWith('Ours', 'red kite')
  bench.planWith([packId])
  bench.do('delete-pack', { packId: bench.packWith('Unwanted') })
  bench.goLive({}).do('leave-show')
  rmSync(bench.dataDir, { recursive: true })
  bench.app.folder.check()
  expect(bench.view.home.shows).toEqual([])

  const { packs, plans } = bench.reopened().workshop
  expect([packs.filter(({ origin }) => origin === 'own'), plans]).toMatchObject([[{ name: 'Ours', size: 1 }], [{}]])
})

test('a Mac’s ._ files are not taken for packs, plans or shows', () => {
  const bench = new TestEditor()
  bench.planWith([bench.packWith('Ours', 'red kite')])
  bench.goLive({}).do('leave-show')
  for (const folder of ['packs', 'plans', 'shows'].map((name) => join(bench.dataDir, name)))
    writeFileSync(join(folder, `._${readdirSync(folder)[0]}`), '\0\x05\x16\x07')
  const next = bench.reopened()
  expect([next.notices, next.view.home.shows.length]).toEqual([[], 1])
})

test('a zeroed note of the open show is named in words, and the show is offered', () => {
  const studio = TestApp.withShow().play('go-on')
  writeFileSync(join(studio.dataDir, 'open-show.txt'), Buffer.alloc(29))
  expect(studio.restarted().view).toMatchObject({
    notices: [{ text: 'The note of which show was open, open-show.txt, is damaged. Choose the show below.' }],
    home: { shows: [{ state: 'unfinished' }] },
  })
})

test('a show whose pack has no puzzles goes on with the built-in ones', () => {
  const studio = TestApp.withShow()
  const [path] = readdirSync(join(studio.dataDir, 'show-packs')).map((name) => join(studio.dataDir, 'show-packs', name))
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), puzzles: [] }))
  const next = studio.restarted().openRound()
  expect(noticesOf(next)).toEqual([expect.stringContaining('it holds no puzzles. This show goes on with the built-in')])
})

describe('a file that is not what its slot needs', () => {
  test('leaves the logo', () => {
    const studio = new TestApp()
    putLogo(studio, 'logo.txt', LOGO)
    const { logo } = studio.board.look
    expect(putLogo(studio, 'notes.png', 'Dear all,').message).toMatch(/^Cannot use notes\.png: it is not a picture/)
    expect([studio.board.look.logo, existsSync(join(studio.dataDir, logo))]).toEqual([
      expect.stringMatching(/\.svg$/),
      true,
    ])
  })

  test('leaves the sound', () => {
    const studio = new TestApp()
    const put = (name, path) => studio.send({ type: 'put-media', slot: 'buzz', name, bytes: readFileSync(path) })
    const wav = 'main/storage/frozen/media-and-deleted-1/media/f14b656dafdb4b85.wav'
    expect([put('old.wav', wav), put('horn.wav', wav)]).toEqual([null, null])
    for (const path of ['resources/icon.png', 'README.md']) expect(put('a.mp3', path).message).toContain('not a sound')
    expect(studio.view.sound.files.buzz.name).toBe('horn.wav')
  })

  test.each(['resources/icon.png', 'docs/images/board.jpg', 'resources/icon.svg'])('is not %s, as a logo', (path) => {
    expect(new TestApp().send({ type: 'put-media', slot: 'logo', name: 'logo', bytes: readFileSync(path) })).toBeNull()
  })
})
