import { readFileSync } from 'node:fs'
import { expect, SMALL_TV, test } from '../support/served'
import { button } from './guest-phone'

test.use({ economies: { paint: true, monitor: true, sound: true } })

test('a browser adds a video, saves the show with it, and a TV streams it', async ({ served }) => {
  await served.start()
  const page = await served.open(served.links.host)
  for (const name of ['Show builder', '10 minutes', 'Add Slide']) await button(page, name).click()
  page.once('filechooser', (chooser) => chooser.setFiles('e2e/files/film.mp4'))
  await button(page, 'Choose a video…').click()
  await expect(button(page, 'Remove film.mp4')).toBeVisible()

  await button(page, 'Save as a show file…').click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ])
  expect(readFileSync(await download.path()).includes(readFileSync('e2e/files/film.mp4'))).toBe(true)

  const [{ id: plan }] = (await served.state()).workshop.plans
  await served.command({ type: 'new-show', names: ['Ann', 'Bo'], preset: '', plan }, { type: 'jump', segment: 2 })
  const statuses = new Set()
  const board = await served.open(served.links.board, SMALL_TV, (page) =>
    page.on('response', (response) => response.url().includes('/media/') && statuses.add(response.status())),
  )
  await expect.poll(() => board.locator('video').evaluate(({ readyState }) => readyState)).toBeGreaterThan(1)
  await served.command('next')
  await expect.poll(() => board.locator('video').evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0.5)
  expect([...statuses]).toEqual([206])
})
