import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { dataFolderAt, packOf, scratchFolder, TestApp, useFakeTime } from '../app/testing/test-app'
import { Played } from '../content/packs/played'
import { JsonFolder } from './json-folder'

const ignore = () => {}

/** As on a disk that is nearly full, the system takes the first bytes of a write and reports no error. */
function withRoomFor(bytes, act) {
  const limit = (size) => execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${size}:`])
  process.on('SIGXFSZ', ignore)
  limit(bytes)
  try {
    return act()
  } finally {
    limit('unlimited')
  }
}

describe.runIf(process.platform === 'linux')('a disk with room for part of a file', () => {
  test('leaves a pack or plan as it was, and says so', () => {
    const folder = scratchFolder()
    const shelf = new JsonFolder(dataFolderAt(folder), '.', { upgrades: [], schema: z.string(), print: JSON.stringify })
    shelf.put('party', 'short')
    withRoomFor(100, () => expect(() => shelf.put('party', 'long'.repeat(100))).toThrow('Nothing was changed'))
    expect(readdirSync(folder)).toEqual(['party.json'])
    expect(readFileSync(join(folder, 'party.json'), 'utf8')).toBe('"short"')
  })

  test('leaves the played list as it was, and says so', () => {
    const folder = scratchFolder()
    const played = new Played(dataFolderAt(folder), join(folder, 'played.txt'))
    played.mark(['SEEN'], true)
    withRoomFor(100, () => expect(() => played.mark(['LONG'.repeat(100)], true)).toThrow('Nothing was changed'))
    expect(readFileSync(join(folder, 'played.txt'), 'utf8')).toBe('SEEN')
  })

  test('leaves the settings as they were, and says so', () => {
    const studio = new TestApp()
    studio.send({ type: 'set-mixer', mixer: { volume: 0.5 } })
    withRoomFor(100, () => studio.send({ type: 'set-mixer', mixer: { volume: 0.1 } }))
    expect(studio.view.notices).toMatchObject([{ text: expect.stringContaining('Settings could not be saved') }])
    expect(studio.restarted().view).toMatchObject({ notices: [], sound: { volume: 0.5 } })
  })

  test('gets the settings, the played list and Solo once it is cleared, and their warnings go', () => {
    const studio = TestApp.withShow()
    withRoomFor(0, () => {
      studio.send({ type: 'set-mixer', mixer: { volume: 0.1 } })
      studio.openRound().send({ type: 'leave-show' })
      studio.send({ type: 'open-game', game: 'solo' })
      studio.send({ type: 'solo', move: { type: 'set-turns', turns: 9 } })
      for (const type of ['close-game', 'open-game'])
        studio.send({ type, ...(type === 'open-game' && { game: 'solo' }) })
      studio.app.folder.check()
    })
    expect(studio.view.game.turns).toBe(9)
    expect(studio.view.notices.map(({ text }) => text.split(/ could| is not/)[0]).sort()).toEqual([
      'Settings',
      'Solo',
      'The list of played puzzles',
      'The show that you left',
    ])

    studio.app.folder.check()
    expect(studio.view.notices).toEqual([])
    const next = studio.restarted()
    next.send({ type: 'open-game', game: 'solo' })
    expect(next.view).toMatchObject({
      sound: { volume: 0.1 },
      game: { turns: 9 },
      home: { shows: [{ segment: 'Round 1' }] },
    })
    expect(readFileSync(join(studio.dataDir, 'played.txt'), 'utf8')).toBe('PRETTY LITTLE THINGS')
  })

  test('loses no step of a show that the host leaves and comes back to', () => {
    const studio = TestApp.withShow().play('go-on')
    withRoomFor(readFileSync(studio.journalPath).length + 20, () => {
      studio.play('show-puzzle', { type: 'correct-seat', seatId: 1, total: 900 }, { type: 'jump', segment: 4 })
      const { log } = studio.view.show
      studio.send({ type: 'leave-show' })
      expect(studio.view.home.shows).toMatchObject([{ segment: 'Round 1' }])
      studio.send({ type: 'open-show', id: studio.view.home.shows[0].id })
      expect(studio.view.show).toMatchObject({ log, saveProblem: expect.any(String) })
    })
    const { log } = studio.play('show-puzzle').view.show
    expect(studio.restarted().view).toMatchObject({ notices: [], show: { log, saveProblem: null } })
  })
})

describe('a show that began on a disk that takes nothing', () => {
  function blockedShow() {
    useFakeTime()
    const dataDir = scratchFolder()
    for (const name of ['shows', 'show-packs']) writeFileSync(join(dataDir, name), 'in the way')
    mkdirSync(join(dataDir, 'open-show.txt'))
    const studio = new TestApp({ players: ['Ann', 'Bo'], pack: packOf('OUR OWN PUZZLE') }, dataDir).play('go-on')
    const mend = () => readdirSync(dataDir).forEach((name) => rmSync(join(dataDir, name), { recursive: true }))
    return { studio, mend }
  }
  const answerOf = (studio) => studio.view.show.puzzle.tiles.map(({ character }) => character).join('')

  test('is saved with its puzzles soon after the disk is mended, though no step follows', () => {
    const { studio, mend } = blockedShow()
    studio.app.folder.check()
    expect(studio.view.show.saveProblem).toBe('a file stands where a folder should be')
    mend()
    studio.app.folder.check()
    expect(studio.view.show.saveProblem).toBeNull()
    expect(studio.view.notices).toEqual([])

    const next = studio.restarted()
    expect(next.view.notices).toEqual([])
    expect(answerOf(next.openRound())).toBe('OUROWNPUZZLE')
  })

  test('stays on the home screen, and is saved on quitting', () => {
    const { studio, mend } = blockedShow()
    studio.send({ type: 'leave-show' })
    expect(studio.view.home.shows).toMatchObject([{ state: 'unfinished', segment: 'Toss-up' }])
    expect(studio.view.notices.map(({ text }) => text)).toEqual(
      expect.arrayContaining([expect.stringContaining('not saved yet: a file')]),
    )
    mend()
    studio.app.close()
    expect(studio.restarted().view.home.shows).toMatchObject([{ state: 'unfinished', segment: 'Toss-up' }])
  })
})
