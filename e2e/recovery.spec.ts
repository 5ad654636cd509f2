import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

const PACK = ['Phrase,THE SHOW MUST ALWAYS GO ON AND ON AND ON', 'Phrase,THESE CABLES WILL NEVER EVER COME LOOSE AGAIN']

test('after kill -9 a start goes straight back to the same step, with its clock paused', async ({ app }) => {
  await app.launch(...THREE, ...app.pack(...PACK))
  await app.keys('Space', 'Space', 'Space', '2', 'y')
  await app.jumpTo('Toss-up', 1)
  await app.keys('Space', 'Space', '1', 'n')
  await expect(app.puzzle).toHaveAccessibleName(/^Puzzle: .*[A-Z].*[A-Z]/)
  const seen = await app.puzzle.getAttribute('aria-label')
  await app.kill()

  await app.launch()
  await expect(app.heading).toHaveText('Paused · Waiting for a buzz')
  await expect(app.puzzle).toHaveAccessibleName(new RegExp(`^${seen.replaceAll('_', '.')}$`))
  await expect(app.podium('Ann')).toHaveAttribute('data-status', 'locked-out')
  await expect(app.podium('Bo')).toContainText('$1,000')
  const paused = await app.puzzle.getAttribute('aria-label')
  await app.console.waitForTimeout(1500)
  await expect(app.puzzle).toHaveAccessibleName(paused)
  await app.key('Space')
  await expect(app.puzzle).not.toHaveAccessibleName(paused)

  await test.step('it still draws only from its pack', async () => {
    await app.jumpTo('Round 1')
    await app.keys('Space', 'Ctrl+Z')
    await expect(app.console.getByText('Pack used up')).toBeVisible()
  })

  await test.step('undo goes back to the start, and redo survives another kill', async () => {
    await app.keys(...Array(11).fill('Ctrl+Z'))
    await expect(app.heading).toHaveText('Title card')
    await expect(app.button('Undo')).toBeDisabled()
    await app.kill()
    await app.launch()
    await app.keys(...Array(5).fill('Ctrl+Shift+Z'))
    await expect(app.heading).toHaveText('Bo solved it')
  })
})

test('a spin that was cut short by a kill ends on the wedge that it was going to', async ({ app }) => {
  await app.launch(...THREE)
  await app.skipSpins()
  await app.jumpTo('Round 1')
  await app.keys('Space', 'Space')
  await expect(app.heading).not.toHaveText('The wheel is spinning')
  const result = await app.heading.textContent()
  await app.quit()

  await app.launch(...THREE)
  await app.jumpTo('Round 1')
  await app.keys('Space', 'Space')
  await app.kill()
  await app.launch()
  await expect(app.heading).toHaveText('Paused · The wheel is spinning')
  await app.key('Space')
  await expect(app.heading).toHaveText(result)
})

for (const role of ['board', 'console']) {
  test(`a crashed ${role} comes back by itself, and the clock waits`, async ({ app }) => {
    await app.launch(...THREE, ...app.pack(...PACK))
    await app.keys('Space', 'Space', 'Space', '1', 'n')
    const pid = () => app.inMain(role, ({ webContents }) => webContents.getOSProcessId())
    // Playwright's page does not outlive its process, so the text is read from the main process.
    const text = (of) =>
      app.inMain(of, ({ webContents }) =>
        webContents.isCrashed() || webContents.isLoading()
          ? ''
          : webContents.executeJavaScript('document.body.textContent'),
      )

    const crashed = await pid()
    process.kill(crashed, 'SIGKILL')
    await expect.poll(async () => ![0, crashed].includes(await pid())).toBe(true)
    await expect.poll(() => text('console')).toContain('Paused · Waiting for a buzz')
    await expect.poll(() => text('board')).toContain('Ann is locked out')

    await app.key('Space')
    await expect.poll(() => text('console')).toContain('Buzzers live')
    await app.key('3')
    await expect.poll(() => text('board')).toContain('Cy buzzes in')
  })
}

test('--players opens a new show and keeps the unfinished one', async ({ app }) => {
  await app.launch(...THREE)
  await app.keys('Space', 'Space', 'Space', '3', 'y')
  await app.quit()

  await app.launch('--players', 'Di,Ed', '--preset', 'tv')
  await expect(app.heading).toHaveText('Title card')
  await expect(app.board.getByRole('group')).toHaveCount(2)
  await expect(app.console.getByText('Rundown · TV')).toBeVisible()
  await app.button('Home').click()
  await app.console
    .getByRole('listitem')
    .filter({ hasText: 'Ann, Bo, Cy' })
    .getByRole('button', { name: 'Resume' })
    .click()
  await expect(app.heading).toHaveText('Cy solved it')
})

test('a damaged journal is kept, and its good part is offered', async ({ app }) => {
  await app.launch(...THREE)
  await app.keys('Space', 'Space', 'Space', '3', 'y', 'Space', 'Space')
  await app.quit()
  const [path] = app.journals()
  const damaged = readFileSync(path, 'utf8').replace('Meet Ann', 'Meet A\0n')
  writeFileSync(path, damaged)

  await app.launch()
  await expect(app.console.getByText("The last show's file is damaged")).toBeVisible()
  await app.button('Recover').click()
  await expect(app.heading).toHaveText('Cy solved it')
  expect(readdirSync(dirname(path))).toHaveLength(2)
  expect(readFileSync(app.journals()[1], 'utf8')).toBe(damaged)
})
