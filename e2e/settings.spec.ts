import { readFileSync } from 'node:fs'
import { sharedTest } from './support/shared-app'
import { expect, test, THREE, UNWATCHED } from './support/wheelhouse'

test.use(UNWATCHED)

test("the host's title, logo, currency and theme reach the board, and survive a restart", async ({ app }) => {
  await app.launch()
  await app.button('Look').click()
  await app.console.getByRole('textbox', { name: 'Title' }).fill('<i>Koło</i> & Co')
  await app.console.getByLabel('Before an amount').fill('')
  await app.console.getByLabel('After an amount').fill(' zł')
  await app.console.getByRole('radio', { name: 'Festive' }).check()
  await app.pickFile('Choose a picture', 'ours.png', readFileSync('resources/icons/512x512.png'))
  await expect(app.console.getByRole('img', { name: 'Your logo' })).toBeVisible()
  await app.quit()

  await app.launch(...THREE)
  await expect(app.board.locator('[data-scene=title]')).toContainText('<i>Koło</i> & Co')
  await expect(app.board.locator('img[src^="/media/"]').first()).toHaveJSProperty('naturalWidth', 512)
  await expect(app.board.locator('[data-theme=festive]')).toBeVisible()
  await app.keys('Space')
  await expect(app.board.locator('[data-scene=card]')).toContainText('1,000 zł')
})

test('the pre-show check puts up the test card, and takes it down again', async ({ app }) => {
  await app.launch()
  await app.button('Pre-show check').click()
  await app.button('Show the test card').click()
  await expect(app.board.locator('[data-scene=test-card]')).toBeVisible()
  await app.button('Check buzzers').click()
  await expect(app.board.locator('[data-scene=buzzer-check]')).toBeVisible()
  await app.button('Show the test card').click()
  await expect(app.board.locator('[data-scene=test-card]')).toBeVisible()
  await app.key('Escape')
  await expect(app.board.locator('[data-scene=title]')).toBeVisible()
})

sharedTest('the turn clock counts down on both screens, and only sounds', async ({ app }) => {
  await app.newShow()
  await app.button('Settings').click()
  await app.button('Options').click()
  await app.console.getByRole('combobox', { name: 'Turn clock' }).selectOption('5 seconds')
  await app.button('Close').click()
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await expect(app.board.getByRole('timer')).toBeVisible()
  await expect(app.prompt).toContainText('Their time is up')
  await expect(app.console.getByRole('timer', { name: 'Time left' })).toHaveText('0:00')
  await expect(app.heading).toHaveText("Ann's turn")
  await app.keys('Ctrl+T')
  await expect(app.heading).toHaveText("Bo's turn")
})

sharedTest('one click copies the board for a chat', async ({ app }) => {
  await app.newShow(['Thing,TOP HAT'])
  await app.jumpTo('Round 1')
  await app.keys('Space')
  await app.landOn('$600')
  await app.keys('t')
  const clipboard = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await app.button('Copy as text').click()
  await expect.poll(clipboard).toMatch(/^ +T _ _ {3}_ _ T\n\nCategory: Thing\nTried: T\n▶ Ann: \$1,200/)
  await app.button('Copy as emoji').click()
  await expect.poll(clipboard).toContain('🟩🇹\u200b⬜⬜🟩⬜⬜🇹')
})
