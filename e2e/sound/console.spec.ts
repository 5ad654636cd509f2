import { CLIP_NAMES, clipOf } from '../../renderer/common/sound/clips'
import { expect, test, THREE } from '../support/wheelhouse'
import { toneFile } from './lab'

test.use({ economies: { paint: true, monitor: true, motion: true } })

const SECONDS = { card: 1.6, newPuzzle: 2.4, bed: 19.2, landed: 1.1, bankrupt: 3 }

/** Returns a reader of the sorted lengths, in seconds, of the recordings that a window has played. */
async function listen(page) {
  await page.evaluate(() => {
    window.played = []
    const { start } = AudioBufferSourceNode.prototype
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.context instanceof AudioContext) window.played.push(Number(this.buffer.duration.toFixed(3)))
      return start.apply(this, args)
    }
  })
  return () => page.evaluate(() => window.played.toSorted())
}

test("the console alone plays the show's sound, with the host's file where it can", async ({ app }) => {
  await app.launch(...THREE, ...app.pack('Thing,HONKING HORN'))
  const [inConsole, onBoard] = [await listen(app.console), await listen(app.board)]
  await app.button('Sound').click()
  await app.pickFile('Choose a file for Miss', 'horn.wav', toneFile(0.5))
  await app.pickFile('Choose a file for Bankrupt', 'notes.mp3', 'This is no sound file.')
  const dialog = app.console.getByRole('dialog')
  await expect(dialog.getByText('horn.wav')).toBeVisible()
  await expect(dialog.getByRole('listitem').getByRole('alert')).toHaveText(
    '“notes.mp3” cannot be played, so the built-in sound plays instead.',
  )
  await app.button('Close').click()
  await expect(app.button('Check sound')).toBeVisible()

  await app.jumpTo('Round 1')
  await expect.poll(inConsole).toEqual([SECONDS.card])
  await app.keys('Space')
  await expect.poll(inConsole).toEqual([SECONDS.card, SECONDS.newPuzzle, SECONDS.bed].sort())
  await app.landOn('$600')
  await app.keys('z')
  await expect.poll(inConsole).toContain(1.5)
  await app.landOn('Bankrupt')
  await expect.poll(inConsole).toContain(SECONDS.bankrupt)
  const { card, newPuzzle, bed, landed, bankrupt } = SECONDS
  expect(await inConsole()).toEqual([card, newPuzzle, bed, landed, 1.5, landed, bankrupt].sort())
  expect(await onBoard()).toEqual([])
})

test('only short sounds are decoded before any is asked for', async ({ app }) => {
  await app.launch()
  await app.console.addInitScript(() => {
    window.decoded = []
    const { decodeAudioData } = BaseAudioContext.prototype
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
      const buffer = await decodeAudioData.call(this, bytes)
      window.decoded.push(buffer.duration * buffer.numberOfChannels)
      return buffer
    }
  })
  await app.inMain('console', ({ webContents }) => webContents.reload())
  const urgent = CLIP_NAMES.filter((name) => clipOf(name).isUrgent)
  await app.console.waitForFunction((count) => window.decoded?.length === count, urgent.length)
  expect(Math.max(...(await app.console.evaluate(() => window.decoded)))).toBeLessThan(2)
})
