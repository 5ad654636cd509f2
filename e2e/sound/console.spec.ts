import { expect, test, THREE } from '../support/wheelhouse'
import { toneFile } from './lab'

test.use({ economies: { paint: true, monitor: true, motion: true } })

/** Returns a reader of the lengths, in seconds, of the recordings that a window has played. */
async function listen(page) {
  await page.evaluate(() => {
    window.played = []
    const { start } = AudioBufferSourceNode.prototype
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.context instanceof AudioContext) window.played.push(Number(this.buffer.duration.toFixed(3)))
      return start.apply(this, args)
    }
  })
  return () => page.evaluate(() => window.played)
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
  await app.keys('Space')
  await expect.poll(inConsole).toHaveLength(1)
  await app.landOn('$600')
  await app.keys('z')
  await expect.poll(async () => (await inConsole()).slice(1)).toEqual([1.5])
  await app.landOn('Bankrupt')
  await expect.poll(inConsole).toHaveLength(3)
  expect(await onBoard()).toEqual([])
})

test('with an output to play them on, sounds are prepared before any is asked for', async ({ app }) => {
  await app.launch('--use-fake-device-for-media-stream')
  await app.console.addInitScript(() => {
    const { startRendering } = OfflineAudioContext.prototype
    OfflineAudioContext.prototype.startRendering = function () {
      window.isPreparing = true
      return startRendering.call(this)
    }
  })
  await app.inMain('console', ({ webContents }) => webContents.reload())
  await app.console.waitForFunction(() => window.isPreparing, null, { timeout: 15_000 })
})
