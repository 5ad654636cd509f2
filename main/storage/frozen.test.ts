import { cpSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchFolder, Studio } from '../live/testing/studio'

// The files under frozen/ are what users have on disk. They are never edited: a new format adds a folder.
test('a data folder of format 1 opens whole', () => {
  const dataDir = scratchFolder()
  cpSync('main/storage/frozen/format-1', dataDir, { recursive: true })
  const studio = new Studio({}, dataDir)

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
