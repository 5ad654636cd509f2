import { faceName, inEnglish } from '../../shared/messages'
import { DOLLARS } from '../../shared/money'
import { expect, test, UNPAINTED } from '../support/wheelhouse'
import { drawn } from './camera'
import { underFlapper } from './flapper'
import { openRound } from './round'

test.use(UNPAINTED)

const SPIN_CLOCK = { name: 'spin', lengthMs: 4200, leftMs: 4200, running: false }

const letteringOf = (face) => faceName(face, inEnglish).toUpperCase().replace(/[\s,]/g, '')

test('for every wedge and third, a spin ends and then rests with the flapper in it', async ({ app }) => {
  const { board: view } = (await openRound(app, 'Round 2')).view
  const { wedges } = view.scene.wheel
  const stops = wedges.flatMap((_, position) => [0, 1, 2].map((third) => ({ position, third })))
  expect(stops).toHaveLength(72)

  async function show(stop, spinningFrom) {
    const line = JSON.stringify({ stop, spinningFrom })
    const scene = { ...view.scene, wheel: { wedges, stop, spinningFrom } }
    const message = { view: { ...view, scene, line, clock: spinningFrom && SPIN_CLOCK }, cues: [] }
    await app.inMain(
      'board',
      ({ webContents }, message) => webContents.send('view', JSON.parse(message)),
      JSON.stringify(message),
    )
    const says = (line) => document.querySelector('[role=status]').textContent === line
    if (!(await app.board.evaluate(says, line))) await app.board.waitForFunction(says, line, { polling: 5 })
    return app.board.evaluate(underFlapper)
  }

  for (const [index, stop] of stops.entries()) {
    const face = wedges[stop.position]
    const lettering = face.kind === 'million' && stop.third !== 1 ? 'BANKRUPT' : letteringOf(face)
    const from = stops[(index * 29 + 11) % stops.length]
    expect(await show(stop, from), 'at the end of the spin').toEqual({ ...stop, lettering })
    expect(await show(stop, null), 'at rest').toEqual({ ...stop, lettering })
  }
})

test('a real spin stops on the wedge that the engine pays for', async ({ app }) => {
  const remote = await openRound(app)
  await app.keys('Space')
  await expect(app.board.locator('[data-wheel-disc]')).toBeVisible()
  await expect(app.heading).toContainText('landed on')
  await expect(app.board.getByRole('status')).not.toContainText('spinning')
  await remote.refresh()

  const { wedge, wheel } = remote.view.board.scene
  expect(await app.board.evaluate(underFlapper)).toEqual({ ...wheel.stop, lettering: letteringOf(wedge) })
  await expect(app.heading).toContainText(faceName(wedge, inEnglish))
})

/** Runs on the board: the rows of lettering whose ink crosses the edge of their wedge. */
function strayLettering() {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')
  const rows = [...document.querySelectorAll('[data-wedge] g[text-anchor] > text')]
  const stray = rows.filter((row) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(row)
    Object.assign(pen, { font: `${fontWeight} ${fontSize} ${fontFamily}`, textAlign: 'center' })
    const ink = pen.measureText(row.textContent.trim())
    const ground = row.parentElement.parentElement.querySelector('path')
    const toGround = ground.getCTM().inverse().multiply(row.getCTM())
    return [-ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight].some((x) =>
      [-ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent].some((drop) => {
        const corner = Object.assign(row.ownerSVGElement.createSVGPoint(), {
          x,
          y: Number(row.getAttribute('y')) + drop,
        })
        return !ground.isPointInFill(corner.matrixTransform(toGround))
      }),
    )
  })
  return {
    hasRows: rows.length > 72,
    stray: stray.map((row) => `${row.textContent} in ${row.parentElement.textContent}`),
  }
}

test('the lettering stays inside its wedge, in any currency', async ({ app }) => {
  const remote = await openRound(app)
  for (const [round, currency] of [
    ['Round 2', DOLLARS],
    ['Round 3', { before: '', after: ' zł' }],
    ['Round 4', { before: 'MWK ', after: '' }],
  ]) {
    await remote.send({ type: 'set-branding', branding: { currency } })
    await remote.jumpTo(round)
    await remote.step('show-puzzle')
    await expect(app.board.locator('.strip')).toContainText(round)
    await drawn(app.board)
    expect(await app.board.evaluate(strayLettering)).toEqual({ hasRows: true, stray: [] })
  }
})
