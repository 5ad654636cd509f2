import { writeFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { textFaults } from '../pictures/text-faults'
import { expect, LAPTOP, PHONE, test } from '../support/served'
import { answerField, button, expectTiles, join, typeOn } from './guest-phone'

test.use({ economies: { paint: true, monitor: true, sound: true, motion: true } })

/** At 200%, a page has half the room each way. */
const zoomed = (device) => ({
  ...device,
  viewport: { width: device.viewport.width / 2, height: device.viewport.height / 2 },
  deviceScaleFactor: 2,
  reducedMotion: 'reduce',
})

const fits = (page, message) => expect.poll(() => page.evaluate(textFaults), { message }).toEqual([])

test('the console sets up and runs a round at 200%', async ({ served }) => {
  await served.start(...served.pack('Thing,SECRET WORD'))
  const page = await served.open(served.links.host, zoomed(LAPTOP))
  await expect(button(page, 'Lesson')).toBeVisible()
  await fits(page, 'home')
  await button(page, 'Lesson').click()
  await fits(page, 'a lesson')
  await button(page, 'Back').click()
  await button(page, 'Library').click()
  await page.getByText('Bring your own puzzles').scrollIntoViewIfNeeded()
  await fits(page, 'the library')
  await button(page, 'Home').click()
  await button(page, 'New show').click()
  for (const [seat, name] of ['Ann', 'Bo'].entries()) await page.getByPlaceholder(`Contestant ${seat + 1}`).fill(name)
  await fits(page, 'set-up')
  await page.getByRole('button', { name: /^Start show/ }).click()
  await expect(button(page, 'Start the show')).toBeVisible()
  await served.command({ type: 'jump', segment: 4 }, 'show-puzzle', { type: 'enter-cash', value: 500 })
  await page.getByRole('button', { name: /^R,/ }).click()
  await fits(page, 'a round')
  for (const name of ['They solve', 'Right']) await button(page, name).click()
  await expect(page.getByRole('region', { name: 'Next step' })).toContainText('solved it')
  await button(page, 'Settings').click()
  await fits(page, 'settings')
})

test('a phone joins, reads the hint and guesses at 200%', async ({ served }) => {
  const pack = joinPath(served.dataDir, 'hints.csv')
  writeFileSync(pack, 'category,answer,hint\nThing,SECRET PASSWORDS,What lets you in at the door')
  await served.start('--players', 'Ann,Bo', '--pack', pack)
  await served.command({ type: 'set-options', options: { playAlong: true } })
  const page = await served.open(served.links.buzzer, zoomed(PHONE))
  await expect(page.getByLabel('Your name')).toBeVisible()
  await fits(page, 'the door')
  await join(page, 'Dee')
  await fits(page, 'waiting')
  await served.command({ type: 'jump', segment: 4 }, 'show-puzzle')
  await expectTiles(page, '______ _________')
  await expect(page.locator('.board-hint')).toHaveCount(0)
  await served.command('show-hint')
  await expect(page.locator('.board-hint')).toContainText('What lets you in at the door')
  await answerField(page).tap()
  await typeOn(page, 'secretpasswords')
  await fits(page, 'a guess')
  await page.getByRole('button', { name: /^Lock/ }).tap()
  await served.command('solve', { type: 'judge', verdict: 'right' })
  await expect.poll(async () => (await served.state()).room.top[0]?.name).toBe('Dee')
  await fits(page, 'the verdict')
})
