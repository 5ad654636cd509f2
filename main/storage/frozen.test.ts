import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder, TestApp, useFakeTime } from '../app/testing/test-app'

// The files under frozen/ are what users have on disk. They are never edited: a new format adds a folder.
test('a data folder of format 1 opens whole', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/format-1', dataDir, { recursive: true })
  const studio = new TestApp({}, dataDir)

  expect(studio.view).toMatchObject({
    notices: [],
    buzzers: { wantsGamepads: true },
    sound: { volume: 0.5 },
    options: { buzzerSpins: true },
    show: { presetName: 'TV', redo: 'Right answer', prompt: { heading: 'Bob is solving' } },
    board: {
      look: { title: 'Winter Party', theme: 'festive', currency: { before: '€' } },
      clock: { name: 'bonus', leftMs: 6800, running: false },
      podiums: [{ name: 'Ann' }, { name: 'Bob', total: 8500, tokens: [{ name: 'A home cinema' }] }, { name: 'Zoë' }],
    },
  })
  expect(studio.view.buzzers.buzzers.slice(0, 3).map(({ label }) => label)).toEqual(['1', 'Q', 'Pad button 4'])
  expect(studio.play('redo', 'open-envelope').board.podiums[1].total).toBe(33_500)
  expect(studio.play(...Array(41).fill('undo')).heading).toBe('Title card')
})

function mediaAndDeleted() {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/media-and-deleted-1', dataDir, { recursive: true })
  return dataDir
}

test("a host's logo and sound, a redo and a held letter of format 1 open whole", () => {
  useFakeTime()
  const studio = new TestApp({}, mediaAndDeleted())
  const startOf = (url) => readFileSync(join(studio.dataDir, url), 'latin1').slice(0, 4)
  const { buzz } = studio.view.sound.files
  expect([startOf(studio.board.look.logo), buzz.name, startOf(buzz.url)]).toEqual(['<svg', 'Horn.wav', 'RIFF'])
  expect(studio.view).toMatchObject({ notices: [], show: { step: 5, heldNote: 'T is held until the wheel lands.' } })
  studio.send({ type: 'pause', on: false })
  vi.advanceTimersByTime(4200)
  expect(studio.view.show.log.map(({ label }) => label).slice(0, 3)).toEqual(['Call T', 'Spin', 'Show the puzzle'])
})

test('a deleted pack and plan of format 1 come back when they are moved up a folder', () => {
  const dataDir = mediaAndDeleted()
  function names() {
    const studio = new TestApp({}, dataDir)
    studio.send({ type: 'leave-show' })
    const { packs, plans } = studio.view.workshop
    return [...packs, ...plans].map(({ name }) => name).filter((name) => name.startsWith('Binned'))
  }
  expect(names()).toEqual([])
  for (const folder of ['packs', 'plans'])
    cpSync(join(dataDir, folder, 'deleted'), join(dataDir, folder), { recursive: true })
  expect(names()).toEqual(['Binned', 'Binned show'])
})

test('an evening with guests of format 1 opens whole', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/whole-room-1', dataDir, { recursive: true })
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-29T05:00:00Z') })
  onTestFinished(() => void vi.useRealTimers())
  const studio = new TestApp({}, dataDir)
  expect(studio.view).toMatchObject({ notices: [], room: { guests: 2, lockedIn: 1, isDoorOpen: false } })
  expect(studio.play('reveal-puzzle').view.room.top).toMatchObject([
    { name: 'Pia', team: 'Reds', points: 1000 },
    { name: 'Quin', team: 'Blues', points: 1000 },
  ])
  expect(studio.board.podiums.map(({ total }) => total)).toEqual([2000, 0, 0])
})
