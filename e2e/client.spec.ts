import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Remote } from './pictures/remote'
import { textFaults } from './pictures/text-faults'
import { seriousFaults } from './support/axe'
import { builderOf } from './support/party'
import { expect, test, UNWATCHED } from './support/wheelhouse'

test.use({ economies: { ...UNWATCHED.economies, monitor: false, sound: false } })

async function openBuilder(app) {
  await app.launch('--seed', '7')
  await app.button('Show builder').click()
  await app.button('10 minutes').click()
  return builderOf(app)
}

async function goLive(app) {
  const remote = await Remote.connect(app)
  await remote.send({ type: 'new-show', names: ['Ann', 'Bo'], preset: '', plan: remote.view.workshop.plans[0].id })
  return remote
}

async function saveAs(app, name, button) {
  const filePath = join(app.dataDir, name)
  await app.electron.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
    filePath,
  )
  await app.button(button).click()
  await expect(app.console.locator('.toast')).toContainText(`as ${name}.`)
  return readFileSync(filePath, 'latin1')
}

test('a brand and a wall of logos reach the board, and the report is printed', async ({ app }) => {
  const builder = await openBuilder(app)
  await builder.tab('Prizes')
  await app.button('Brand…').click()
  await builder.type('Title', 'Harbour Logistic Year-End Party')
  await builder.type('Colour of the set', '12294b')
  await builder.choose('a logo', 'navy-logo.svg')
  expect(await seriousFaults(app.console)).toEqual([])
  await app.console.keyboard.press('Escape')
  await builder.tab('Rundown')
  await builder.select('Title card')
  await app.button('Add Slide').click()
  await builder.type('Heading', 'With thanks')
  await builder.choose('a picture', 'bakery.svg')
  for (const name of ['cycles.svg', 'printers.svg']) await builder.choose('another picture', name)
  expect(await seriousFaults(app.console)).toEqual([])
  expect((await saveAs(app, 'party.wheelhouse', 'Save as a show file…')).slice(0, 2)).toBe('PK')

  const remote = await goLive(app)
  await expect(app.board.locator('.logo img')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  expect(await app.board.getByText('Year-End', { exact: true }).evaluate((word) => word.getClientRects().length)).toBe(
    1,
  )
  await app.keys('Space')
  const inks = () => app.board.locator('.wall .logo').evaluateAll((all) => all.map(({ dataset }) => dataset.ink))
  await expect.poll(inks).toEqual(['dark', 'light', 'solid'])
  expect(await app.board.evaluate(textFaults)).toEqual([])

  await remote.step('end-show')
  await remote.send({ type: 'leave-show' })
  for (const [button, pages] of [
    ['Report…', 1],
    ['Certificates…', 2],
  ]) {
    await app.console.getByRole('button', { name: /^Results/ }).click()
    expect((await saveAs(app, `${pages}.pdf`, button)).match(/\/Type \/Page\b/g)).toHaveLength(pages)
  }
})

test('a video plays by the desk’s clock and through the mixer, and one that is lost costs only its slide', async ({
  app,
}) => {
  const builder = await openBuilder(app)
  await builder.select('Title card')
  await app.button('Add Slide').click()
  await builder.type('Heading', 'A word from the top')
  await app.pickFile('Choose a video…', 'cut.mp4', readFileSync('e2e/files/film.mp4').subarray(0, 3000))
  await expect(app.console.getByRole('alert')).toContainText('Cannot use cut.mp4: it will not play here')
  await builder.choose('a video', 'film.mp4')

  // Whatever is connected to the speakers is also connected to a meter.
  await app.console.evaluate(() => {
    const { connect } = AudioNode.prototype
    AudioNode.prototype.connect = function (to) {
      if (this instanceof MediaElementAudioSourceNode) connect.call(to, (window.meter = new AnalyserNode(this.context)))
      return connect.call(this, to)
    }
  })
  const pitch = () =>
    app.console.evaluate(() => {
      const levels = new Float32Array(1024)
      window.meter?.getFloatFrequencyData(levels)
      return Math.round((levels.indexOf(Math.max(...levels)) * window.meter?.context.sampleRate) / 2048 / 110) * 110
    })
  const video = () => app.board.locator('video').evaluate(({ currentTime, paused }) => ({ currentTime, paused }))

  const remote = await goLive(app)
  await app.keys('Space', 'Space')
  await expect.poll(pitch).toBe(440)
  await expect.poll(async () => (await video()).currentTime).toBeGreaterThan(1)
  await app.key('Ctrl+P')
  await expect(app.button('Resume')).toBeVisible()
  await remote.refresh()
  const { lengthMs, leftMs } = remote.view.board.clock
  await app.board.reload()
  await expect.poll(video).toEqual({ paused: true, currentTime: expect.closeTo((lengthMs - leftMs) / 1000, 1) })

  await app.quit()
  rmSync(join(app.dataDir, 'media'), { recursive: true })
  await app.launch()
  await expect(app.board.getByText('A word from the top')).toBeVisible()
  await app.keys('Space', 'Space')
  await expect(app.puzzle).toBeVisible()
  app.errors = app.errors.filter((error) => !error.includes('Failed to load resource'))
})
