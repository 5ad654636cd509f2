import { expect, test, THREE, UNWATCHED } from '../support/wheelhouse'
import { drawn } from './camera'
import { Remote } from './remote'
import { textFaults } from './text-faults'

test.use(UNWATCHED)

const NAMES = ['Amara', 'Ben', 'Chloe', 'Dev', 'Emil', 'Farah', 'Gus', 'Hana']

test('large print makes a name, its money and the category half as large again', async ({ app }) => {
  await app.launch(...app.pack('Thing,SECRET WORD'))
  const remote = await Remote.connect(app)
  const sizeOf = (text) =>
    app.board
      .getByText(text, { exact: true })
      .filter({ visible: true })
      .last()
      .evaluate((words) => parseFloat(getComputedStyle(words).fontSize))
  async function sizesWith(largePrint) {
    await remote.send({ type: 'set-options', options: { largePrint } })
    await expect(app.board.locator('.board-stage.large')).toHaveCount(Number(largePrint))
    await drawn(app.board)
    return Promise.all(['Amara', '$2,400', 'Thing'].map(sizeOf))
  }

  for (const seats of [3, 5, 8]) {
    await remote.send({ type: 'new-show', names: NAMES.slice(0, seats), preset: 'classic' })
    await remote.jumpTo('Round 1')
    await remote.step('show-puzzle')
    await remote.step('correct-seat', { seatId: 0, roundMoney: 2400 })
    const [usual, large] = [await sizesWith(false), await sizesWith(true)]
    expect(Math.min(...large.map((size, index) => size / usual[index])), `${seats} seats`).toBeGreaterThanOrEqual(1.5)
    await remote.send({ type: 'leave-show' })
  }
})

test('the desk can be twice as large, and both windows still fit, as does the builder', async ({ app }) => {
  await app.launch(...THREE)
  const width = () => app.console.evaluate(() => innerWidth)
  const usual = await width()
  const remote = await Remote.connect(app)
  await remote.send({ type: 'set-options', options: { zoom: 2 } })
  await expect.poll(width).toBeCloseTo(usual / 2, -0.5)
  await app.keys('Space', 'Space')
  for (const page of [app.console, app.board]) await expect.poll(() => page.evaluate(textFaults)).toEqual([])

  await app.inMain('console', (window) => window.maximize())
  await remote.send({ type: 'leave-show' })
  for (const name of ['Show builder', '10 minutes']) await app.button(name).click()
  await expect(app.console.getByRole('tab', { name: 'Words' })).toBeVisible()
  const overflow = () => app.console.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)
  await expect.poll(overflow).toBe(0)
})
