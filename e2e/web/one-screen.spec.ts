import { textFaults } from '../pictures/text-faults'
import { expect, TABLET, test, THREE } from '../support/served'
import { button } from './guest-phone'

test.use({ economies: { paint: true, sound: true, motion: true } })

const HIDDEN = /SECRET|"character":"[SECTWOD]"/

test('a whiteboard plays a round by touch alone, and is sent no secret', async ({ served }) => {
  await served.start(...THREE, ...served.pack('Thing,SECRET WORD'))
  const received = []
  const page = await served.open(served.links.host, TABLET, (page) =>
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload))),
  )
  const tiles = page.getByRole('img', { name: /^Puzzle/ })
  await button(page, 'Settings').tap()
  await page.getByRole('navigation', { name: 'Settings' }).getByText('Projector').tap()
  await page.getByLabel('The room sees this screen').tap()
  await expect(button(page, 'Start the show')).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()

  received.length = 0
  await served.command({ type: 'jump', segment: 4 })
  await button(page, 'Show the puzzle').tap()
  await expect(tiles).toHaveAccessibleName('Puzzle: ______ ____')
  await served.command({ type: 'enter-cash', value: 500 })
  await expect(button(page, 'R')).toHaveAttribute('aria-disabled', 'false')
  await button(page, 'R').tap()
  await expect(tiles).toHaveAccessibleName('Puzzle: ___R__ __R_')
  await button(page, 'They solve').tap()
  await expect(button(page, 'Check')).toBeVisible()
  expect(await page.evaluate(textFaults)).toEqual([])
  for (const name of ['S', 'E', 'C', 'C', 'Rub out', ...'ETWOD']) await button(page, name).tap()
  expect(received.length).toBeGreaterThan(3)
  expect(received.join()).not.toMatch(HIDDEN)
  expect(JSON.stringify(await served.state())).toMatch(HIDDEN)

  await button(page, 'Check').tap()
  await expect(tiles).toHaveAccessibleName('Puzzle: SECRET WORD')
})
