import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, statfsSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect, soon, standing } from './app'
import { ANSWER, CLOCKS, jumpTo, openShow, outlastsKill } from './scenes'

const PAGE = 4096

/** The data folder is a small disk of its own, in memory. Mounting it takes root. */
const test = base.extend({
  disk: async ({ app }, use) => {
    const ballast = join(app.dataDir, 'ballast')
    const mount = (...args) => execFileSync('mount', [...args, app.dataDir], { stdio: 'pipe' })
    mount('-t', 'tmpfs', '-o', 'size=16m', 'tmpfs')
    await use({
      fill(spare = 0) {
        rmSync(ballast, { force: true })
        expect(() => writeFileSync(ballast, Buffer.alloc(statfsSync(app.dataDir).blocks * PAGE + 1))).toThrow('ENOSPC')
        truncateSync(ballast, statSync(ballast).size - spare)
      },
      free: () => rmSync(ballast),
      remount: (mode) => mount('-o', `remount,${mode}`),
    })
    await app.kill()
    execFileSync('umount', ['--lazy', app.dataDir])
  },
})

/** Every file but Chromium's, with its bytes. */
function filesIn(folder) {
  const isOurs = (name) =>
    !/^(browser|Crashpad|Singleton|ballast|logs)/.test(name) && statSync(join(folder, name)).isFile()
  const names = readdirSync(folder, { recursive: true }).filter(isOurs)
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'base64')]))
}

/** Enough steps to need a new page of the disk. */
async function playUntilUnsaved(app, cause) {
  for (let total = 1; total < 60 && app.view.show.saveProblem === null; total++)
    await app.play({ type: 'correct-seat', seatId: 0, total })
  await soon(() => app.text('console')).toContain(`The show is not being saved: ${cause}`)
}

test('a disk that fills in mid-show is named, and gets the whole show once there is room @slice', async ({
  app,
  disk,
}) => {
  await openShow(app)
  disk.fill()
  await playUntilUnsaved(app, 'the disk is full')
  await CLOCKS['a toss-up'].start(app)
  await app.key('2')
  await soon(() => app.board.podiums[1].status).toBe('buzzed')
  await app.play({ type: 'judge', verdict: 'right' })
  await app.isDrawn()
  disk.free()
  await outlastsKill(app)
})

for (const [state, cause, spoil, mend] of [
  ['full', 'the disk is full', (disk) => disk.fill(), (disk) => disk.free()],
  ['read-only', 'the disk is read-only', (disk) => disk.remount('ro'), (disk) => disk.remount('rw')],
]) {
  test(`a start on a ${state} disk resumes, names the cause, and can begin another show`, async ({ app, disk }) => {
    await openShow(app)
    await app.play('go-on', 'show-puzzle')
    const before = standing(app.view)
    await app.kill()
    // Chromium would make room by clearing its caches as it starts.
    rmSync(join(app.dataDir, 'browser'), { recursive: true })
    await expect(() => spoil(disk)).toPass({ timeout: 30_000 })
    const files = filesIn(app.dataDir)

    await app.launch()
    expect(standing(app.view)).toEqual(before)
    await app.send({ type: 'set-mixer', mixer: { volume: 0.1 } })
    expect(app.notices.join()).toContain(`Settings could not be saved: ${cause}`)
    expect(filesIn(app.dataDir)).toEqual(files)
    await playUntilUnsaved(app, cause)
    await app.kill()

    writeFileSync(test.info().outputPath('other.csv'), `category,answer\nPhrase,${ANSWER.slice(5)}`)
    await app.launch('--players', 'Di,Ed', '--pack', test.info().outputPath('other.csv'))
    await app.play('go-on')
    await soon(() => app.text('console')).toContain(`The show is not being saved: ${cause}`)
    mend(disk)
    await outlastsKill(app)
    await jumpTo(app, 'Round 1')
    expect(app.view.show.puzzle.tiles.map(({ character }) => character).join('')).toBe(
      ANSWER.slice(5).replaceAll(' ', ''),
    )
  })
}

test('a read-only disk is named even where a folder has yet to be made', async ({ app, disk }) => {
  disk.remount('ro')
  await app.launch()
  expect((await app.send({ type: 'new-pack', name: 'Ours' })).message).toContain('the disk is read-only')
  await app.send({ type: 'new-show', names: ['Ann', 'Bo'], preset: 'tv' })
  expect(app.view.show.saveProblem).toBe('the disk is read-only')
  expect(app.notices.filter((text) => !text.includes('the disk is read-only'))).toEqual([])
  disk.remount('rw')
  await soon(() => app.notices).toEqual([])
  await outlastsKill(app)
})

test('a disk with room for part of a file leaves the whole one that was there', async ({ app, disk }) => {
  await app.launch()
  const crowd = (team) => Array.from({ length: 30 }, (_, at) => `${team} ${at} `.padEnd(24, '界'))
  const newShow = { type: 'new-show', names: ['Red', 'Blue'], members: ['Red', 'Blue'].map(crowd), preset: 'tv' }
  expect(await app.send(newShow)).toBeNull()
  await app.send({ type: 'leave-show' })
  const files = filesIn(app.dataDir)
  expect(statSync(join(app.dataDir, 'settings.json')).size).toBeGreaterThan(PAGE)

  disk.fill(PAGE)
  await app.send({ type: 'set-mixer', mixer: { volume: 0.1 } })
  expect(filesIn(app.dataDir)).toEqual(files)
  expect(app.notices.join()).toContain('Settings could not be saved: the disk is full')

  disk.fill(PAGE)
  expect(await app.send(newShow)).toBeNull()
  expect(filesIn(app.dataDir)).toMatchObject(files)
  expect(app.notices.join()).toContain("The show's puzzles could not be saved: the disk is full")
})
